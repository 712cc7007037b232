import { OpenClawError, type Records } from "@openclaw/core";
import * as z from "zod";
import { type Job, type JobSpec, jobSchema, type Run } from "./job.js";
import { nextRun } from "./timing.js";

const MAX_JOBS = 1000;
const KEPT_RUNS = 100;

/** What is stored under each name, for checking it. */
export const JOB_RECORDS: Record<string, z.ZodType> = {
  jobs: jobSchema,
  "job-runs": z.array(z.looseObject({ runId: z.string() })),
};

/** A job works without its past runs. */
function runsIn(stored: unknown): Run[] {
  return JOB_RECORDS["job-runs"]?.safeParse(stored).success ? (stored as Run[]) : [];
}

function unlessDamaged(error: unknown): undefined {
  if (!OpenClawError.is(error) || error.code !== "record_damaged") throw error;
}

/** The stored jobs and their runs. Every change is atomic, so any number of processes may share them. */
export class JobBook {
  readonly #jobs: Records;
  readonly #runs: Records;
  readonly #now: () => number;

  constructor(jobs: Records, runs: Records, now: () => number = Date.now) {
    this.#jobs = jobs;
    this.#runs = runs;
    this.#now = now;
  }

  /** One that is damaged is left out. */
  async list(): Promise<Job[]> {
    return (await this.#jobs.list())
      .flatMap(({ value }) => jobSchema.safeParse(value).data ?? [])
      .sort((a, b) => a.createdAtMs - b.createdAtMs);
  }

  /** By its id, or by a name or the start of an id that only one job has. */
  async get(name: string): Promise<Job> {
    const jobs = await this.list();
    const [alike, second] = jobs.filter(
      (job) => job.name === name || (name.length >= 4 && job.id.startsWith(name)),
    );
    const job = jobs.find(({ id }) => id === name) ?? (second ? undefined : alike);
    if (job) return job;
    throw new OpenClawError(
      "job_not_found",
      `${second ? "Several jobs match" : "No job"} "${name}". \`openclaw cron list --all\` shows their ids.`,
    );
  }

  /** The job that `add` would store. Throws if it would never run. */
  draft(spec: JobSpec & { agentId: string }, id: string = crypto.randomUUID()): Job {
    const { payload } = spec;
    const words =
      payload.kind === "agentTurn"
        ? payload.message
        : payload.kind === "systemEvent"
          ? payload.text
          : "Heartbeat";
    return this.#scheduled({
      ...spec,
      id,
      name: spec.name ?? [...words].slice(0, 40).join(""),
      enabled: spec.enabled ?? true,
      sessionTarget: spec.sessionTarget ?? (payload.kind === "systemEvent" ? "main" : "isolated"),
      createdAtMs: this.#now(),
      state: { consecutiveErrors: 0 },
    });
  }

  /** A job with this id that is there already stays as it is. */
  async add(job: Job): Promise<void> {
    if ((await this.#jobs.list()).length >= MAX_JOBS)
      throw new OpenClawError("too_many_jobs", `There may be ${MAX_JOBS} jobs. Remove one first.`);
    await this.#jobs.update(job.id, (stored) => stored ?? job);
  }

  async update(id: string, patch: Partial<JobSpec>): Promise<Job> {
    const updated = await this.change(id, (job) => {
      const next = jobSchema.parse({ ...job, ...patch });
      const isRetimed =
        JSON.stringify(next.schedule) !== JSON.stringify(job.schedule) || next.enabled !== job.enabled;
      return isRetimed ? this.#scheduled(next) : next;
    });
    return updated ?? this.get(id);
  }

  async remove(id: string): Promise<void> {
    await this.#jobs.update(id, () => undefined);
    await this.#runs.update(id, () => undefined);
  }

  /** Gives the changed job, or undefined if it is gone or `change` declined. */
  async change(id: string, change: (job: Job) => Job | undefined): Promise<Job | undefined> {
    let changed: Job | undefined;
    await this.#jobs.update(id, (stored) => {
      changed = stored === undefined ? undefined : change(jobSchema.parse(stored));
      return changed ?? stored;
    });
    return changed;
  }

  /** Newest first. */
  async runs(id: string): Promise<Run[]> {
    return runsIn(await this.#runs.get(id).catch(unlessDamaged));
  }

  record(run: Run): Promise<void> {
    return this.#runs.update(run.jobId, (stored) => {
      const runs = runsIn(stored);
      return runs.some(({ runId }) => runId === run.runId) ? runs : [run, ...runs].slice(0, KEPT_RUNS);
    });
  }

  #scheduled(job: Job): Job {
    const now = this.#now();
    const schedule =
      job.schedule.kind === "every"
        ? { ...job.schedule, anchorMs: job.schedule.anchorMs ?? now }
        : job.schedule;
    const nextRunAtMs = nextRun(schedule, now);
    if (job.enabled && nextRunAtMs === undefined) {
      throw new OpenClawError("invalid_schedule", "That time is past, or never comes.");
    }
    return {
      ...job,
      schedule,
      scheduledAtMs: now,
      state: { ...job.state, nextRunAtMs: job.enabled ? nextRunAtMs : undefined },
    };
  }
}
