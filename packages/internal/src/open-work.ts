import { isRecord } from "./values.js";

/** For whoever waits on an input: an error with this code ends the wait, but the input stays in the log. */
export function isOpenWorkCode(code: unknown): boolean {
  return code === "shutting_down" || code === "storage_failed";
}

/**
 * For whoever does the work: it should let go, for this process or another to go on from the log. A storage failure
 * counts only if it is `passing`. One that is not, such as a full disk, has to be reported.
 */
export function leavesWorkOpen(error: unknown): boolean {
  return (
    isRecord(error) && isOpenWorkCode(error.code) && (error.code !== "storage_failed" || "passing" in error)
  );
}
