import type { Peers } from "@openclaw/core";
import { allowanceLeft, spend } from "./allowance.js";
import type { Job, Outcome, Run } from "./job.js";
import type { JobBook } from "./job-book.js";
import { afterClockCorrection, backOffMs } from "./next-run.js";
import { nextRun } from "./timing.js";

const LASTING_FAILURES_BEFORE_PAUSE = 3;

/** What a scheduler needs done. Each is repeated after a crash, so each has to be idempotent by its key. */
export interface Runner {
  now(): number;
  /** Today in the time zone of the job's agent, as `YYYY-MM-DD`. */
  today(job: Job): Promise<string>;
  /** Rejects only when the run could not be finished here and should be taken up again. */
  execute(job: Job, runId: string, allowance: { usd?: number; tokens?: number }): Promise<Outcome>;
  tellOwner(job: Job, text: string, key: string): Promise<void>;
  finished?(run: Run): void;
}

/** Runs the jobs that are due. A run is claimed in the store first, so no restart and no second gateway doubles it. */
export class Scheduler {
  readonly #book: JobBook;
  readonly #runner: Runner;
  readonly #running = new Map<string, Promise<Run>>();
  readonly #peers: Pick<Peers, "id" | "others"> | undefined;

  /** With `peers`, a run stays with the gateway that claimed it for as long as that one lives. */
  constructor(book: JobBook, runner: Runner, peers?: Pick<Peers, "id" | "others">) {
    this.#peers = peers;
    this.#book = book;
    this.#runner = runner;
  }

  /**
   * Starts whatever is due or was interrupted. However many times a job was missed, it runs once.
   * Gives those runs, and the time at which the next one is due.
   */
  async tick(): Promise<{ runs: Promise<Run>[]; nextAtMs: number }> {
    const runs: Promise<Run>[] = [];
    let nextAtMs = Infinity;
    for (const listed of await this.#book.list()) {
      if (this.#running.has(listed.id)) continue;
      const job = await this.#take(listed);
      if (job?.state.runId) runs.push(this.#start(job));
      else nextAtMs = Math.min(nextAtMs, job?.state.nextRunAtMs ?? Infinity);
    }
    return { runs, nextAtMs };
  }

  /** Runs one job now. Undefined if it is running already, or is not forced and not due. */
  async runNow(id: string, force: boolean): Promise<{ runId: string; run: Promise<Run> } | undefined> {
    const job = await this.#claim(id, force);
    return job?.state.runId ? { runId: job.state.runId, run: this.#start(job) } : undefined;
  }

  async idle(): Promise<void> {
    await Promise.allSettled(this.#running.values());
  }

  async #take(job: Job): Promise<Job | undefined> {
    const { runId, runBy = "" } = job.state;
    if (!runId) return this.#isDue(job) ? this.#claim(job.id, false) : this.#corrected(job);
    if (!this.#peers) return job;
    if (this.#peers.others().includes(runBy)) return undefined;
    return this.#book.change(job.id, (current) =>
      current.state.runId === runId && current.state.runBy === job.state.runBy
        ? { ...current, state: { ...current.state, runBy: this.#peers?.id } }
        : undefined,
    );
  }

  async #corrected(job: Job): Promise<Job | undefined> {
    const correct = (current: Job): Job | undefined =>
      current.state.runId ? undefined : afterClockCorrection(current, this.#runner.now());
    return correct(job) ? this.#book.change(job.id, correct) : job;
  }

  #isDue({ enabled, state }: Job): boolean {
    return enabled && (state.nextRunAtMs ?? Infinity) <= this.#runner.now();
  }

  #claim(id: string, force: boolean): Promise<Job | undefined> {
    return this.#book.change(id, (job) => {
      const now = this.#runner.now();
      const isDue = this.#isDue(job);
      if (job.state.runId || !(isDue || force)) return undefined;
      const nextRunAtMs = isDue ? nextRun(job.schedule, now) : job.state.nextRunAtMs;
      const claim = { runningAtMs: now, runId: crypto.randomUUID(), runBy: this.#peers?.id };
      return { ...job, state: { ...job.state, nextRunAtMs, ...claim } };
    });
  }

  #start(job: Job): Promise<Run> {
    const run = this.#running.get(job.id) ?? this.#run(job).finally(() => this.#running.delete(job.id));
    this.#running.set(job.id, run);
    // It may fail before the caller has it. Its claim stays, so the next tick takes it up again.
    run.catch(() => {});
    return run;
  }

  async #run(job: Job): Promise<Run> {
    const runner = this.#runner;
    const { runId = "", runningAtMs: runAtMs = 0, consecutiveErrors } = job.state;
    const day = await runner.today(job);
    const allowance = allowanceLeft(job, day);
    const outcome: Outcome = Object.values(allowance).some((left) => left <= 0)
      ? { status: "skipped", summary: "Its allowance is used up." }
      : await runner.execute(job, runId, allowance);
    const run: Run = {
      ...outcome,
      action: "finished",
      jobId: job.id,
      runId,
      runAtMs,
      ts: runner.now(),
      durationMs: runner.now() - runAtMs,
    };

    // The claim is lifted last. Whatever a crash interrupts before that is done again.
    if (run.status === "error" && consecutiveErrors === 0)
      await runner.tellOwner(job, failureNotice(job, run), `failed:${runId}`);
    await this.#book.record(run);
    const after = await this.#book.change(job.id, (current) =>
      current.state.runId === runId ? afterRun(current, run, day) : undefined,
    );
    // A job that was paused already has only been tried, and has not had its one run.
    if (job.enabled && after?.deleteAfterRun && !after.enabled && run.status === "ok")
      await this.#book.remove(job.id);
    runner.finished?.(run);
    return run;
  }
}

function afterRun(job: Job, run: Run, day: string): Job {
  const { status, summary, lasting, usage, ts, runAtMs, durationMs } = run;
  const failed = status === "error";
  const consecutiveErrors = status === "ok" ? 0 : job.state.consecutiveErrors + Number(failed);
  const notBefore = failed ? ts + backOffMs(consecutiveErrors) : ts;
  const planned = job.state.nextRunAtMs;
  const isPaused = lasting && consecutiveErrors >= LASTING_FAILURES_BEFORE_PAUSE;
  const isPostponed = failed && planned !== undefined && planned < notBefore && job.schedule.kind !== "at";
  const nextRunAtMs = isPaused ? undefined : isPostponed ? nextRun(job.schedule, notBefore - 1) : planned;
  return {
    ...job,
    enabled: job.enabled && nextRunAtMs !== undefined,
    state: {
      nextRunAtMs,
      consecutiveErrors,
      lastRunAtMs: runAtMs,
      lastRunStatus: status,
      lastDurationMs: durationMs,
      lastError: failed ? summary : status === "ok" ? undefined : job.state.lastError,
      spent: spend(job.state.spent, day, usage),
    },
  };
}

function failureNotice({ id, name, schedule }: Job, { summary, lasting }: Run): string {
  const pause = lasting
    ? ` It is paused after ${LASTING_FAILURES_BEFORE_PAUSE} failures; \`openclaw cron enable ${id}\` resumes it.`
    : "";
  const outlook =
    schedule.kind === "at"
      ? `\`openclaw cron run ${id}\` tries it again.`
      : `You will not be told of further failures until it has worked again.${pause}`;
  return `The job "${name}" failed: ${summary}\n${outlook}`;
}
