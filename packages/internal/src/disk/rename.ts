import { renameSync } from "node:fs";
import { codeOf } from "../values.js";

const PATIENCE_MS = 2000;

/** Windows refuses to replace a file while a virus scanner or an indexer has it open, which passes in a moment. */
export async function renameOver(from: string, to: string): Promise<void> {
  for (let pause = 10; ; pause *= 2) {
    try {
      return renameSync(from, to);
    } catch (error) {
      const mayPass =
        process.platform === "win32" && ["EPERM", "EACCES", "EBUSY"].includes(codeOf(error) ?? "");
      if (!mayPass || pause > PATIENCE_MS) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
