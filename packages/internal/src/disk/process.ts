import { codeOf } from "../values.js";

/** Whose process has this id now, if any has. */
export function processOwner(pid: number): "us" | "another user" | undefined {
  try {
    process.kill(pid, 0);
    return "us";
  } catch (error) {
    return codeOf(error) === "EPERM" ? "another user" : undefined;
  }
}
