import type { Fault } from "../job.js";

/** More than this would weigh on the process that asked. */
export const MAX_TEXT_CHARS = 32 * 1024 * 1024;

export class Unreadable extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault);
    this.fault = fault;
  }
}
