import { createReadStream } from "node:fs";
import { homedir } from "node:os";
import { basename } from "node:path";
import { codeOf } from "@openclaw/internal";
import { expandHome } from "@openclaw/internal/disk";

/** In base64 this still fits one frame of the gateway's. */
const MAX_MIB = 18;

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "it may not be read",
};

export interface Upload {
  fileName: string;
  content: string;
}

/** Reads files for one message, after those that it has already. `-` is standard input. */
export async function withUploads(earlier: readonly Upload[], paths: readonly string[]): Promise<Upload[]> {
  const uploads = [...earlier];
  let bytes = earlier.reduce((sum, { content }) => sum + Buffer.byteLength(content, "base64"), 0);
  for (const path of paths) {
    const fileName = path === "-" ? "stdin" : basename(path);
    const chunks: Buffer[] = [];
    try {
      if (path === "-" && process.stdin.isTTY) throw new Error("nothing is piped in");
      for await (const chunk of path === "-"
        ? process.stdin
        : createReadStream(expandHome(path, homedir()))) {
        bytes += chunk.length;
        if (bytes > MAX_MIB * 1024 * 1024)
          throw new Error(
            `a message takes up to ${MAX_MIB} MiB of files. Put it in the agent's workspace instead`,
          );
        chunks.push(chunk);
      }
    } catch (error) {
      throw new Error(`Cannot attach ${path}: ${REASONS[codeOf(error) ?? ""] ?? (error as Error).message}.`);
    }
    uploads.push({ fileName, content: Buffer.concat(chunks).toString("base64") });
  }
  return uploads;
}
