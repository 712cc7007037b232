export { cronSchema, type HeartbeatConfig, heartbeatSchema } from "./config.js";
export { type Estimate, estimate } from "./estimate.js";
export {
  /** @deprecated Part of the gateway's own workings, exported by accident. It keeps working. */
  activeShare,
  heartbeatMessage,
  heartbeatReport,
  isActiveHour,
  parseDuration,
} from "./heartbeat.js";
export { type Job, type JobSpec, jobSpecSchema, type Outcome, type Run, type Schedule } from "./job.js";
export { JOB_RECORDS, JobBook } from "./job-book.js";
export { type Runner, Scheduler } from "./scheduler.js";
export { inZone, nextRun, runsPerMonth } from "./timing.js";
