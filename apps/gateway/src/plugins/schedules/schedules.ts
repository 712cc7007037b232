import {
  estimateRequest,
  estimateTokens,
  messageOf,
  modelRef,
  OpenClawError,
  StorageAway,
} from "@openclaw/core";
import { valueAt } from "@openclaw/fs-storage";
import {
  activeShare,
  type Estimate,
  estimate,
  inZone,
  type Job,
  JobBook,
  type JobSpec,
  parseDuration,
  runsPerMonth,
  Scheduler,
} from "@openclaw/scheduler";
import { oncePer, type RunningService } from "../../plugin.js";
import type { Jobs, Plan } from "./api.js";
import type { Context } from "./config.js";
import { heartbeatOf } from "./config.js";
import { planOf, SCHEDULE_ORIGIN } from "./plan.js";
import { runnerOf } from "./runner.js";

/** Timers do not run while the machine sleeps, and other processes add jobs, so we look again at least this often. */
const LONGEST_WAIT_MS = 10_000;

export const schedulesOf = oncePer((context: Context) => new Schedules(context));

/** A gateway's jobs. Any process can edit them, and only one that serves runs them by the clock. */
export class Schedules implements Jobs {
  readonly book: JobBook;
  readonly scheduler: Scheduler;
  readonly #context: Context;
  #wake = (): void => {};

  constructor(context: Context) {
    this.#context = context;
    this.book = new JobBook(
      context.storage.records("jobs"),
      context.storage.records("job-runs"),
      context.now,
    );
    this.scheduler = new Scheduler(this.book, runnerOf(context), context.peers);
  }

  /** Starts the clock. */
  async serve(): Promise<RunningService> {
    let timer: NodeJS.Timeout | undefined;
    const { log, now, peers } = this.#context;
    const report = (error: unknown): void =>
      log(StorageAway.is(error) ? "debug" : "error", `Schedules: ${messageOf(error)}`);
    const tick = async (): Promise<void> => {
      const { runs = [], nextAtMs = Infinity } = (await this.scheduler.tick().catch(report)) ?? {};
      for (const run of runs) run.then(() => this.#wake(), report);
      clearTimeout(timer);
      if (this.#wake === wake)
        timer = setTimeout(wake, Math.max(0, Math.min(LONGEST_WAIT_MS, nextAtMs - now())));
    };
    const wake = (): void => void tick();
    for (const job of await this.syncHeartbeats()) {
      const state = job.enabled ? "" : ` is paused until \`openclaw cron enable ${job.id}\``;
      this.#context.log("info", `Heartbeat of ${job.agentId}${state}: ${(await this.estimate(job)).summary}`);
    }
    this.#wake = wake;
    // Another gateway may have changed a job, finished a run, or died in one.
    const stops = [peers?.listen("news", wake), peers?.onGap(wake)];
    wake();
    return {
      stop: () => {
        for (const stop of stops) stop?.();
        this.#wake = () => {};
        clearTimeout(timer);
      },
    };
  }

  plan(job: Job, runId: string, options?: { anyHour?: boolean }): Promise<Plan> {
    return planOf(this.#context, job, runId, options);
  }

  async add(spec: JobSpec, { dryRun = false } = {}): Promise<Job & { estimate: Estimate }> {
    if (spec.payload.kind === "heartbeat")
      throw new OpenClawError("invalid_params", "A heartbeat is turned on with `openclaw heartbeat on`.");
    const { agent } = await this.#context.agent(spec.agentId);
    const schedule = inZone(spec.schedule, agent.userTimezone);
    const job = this.book.draft({
      deleteAfterRun: schedule.kind === "at" || undefined,
      ...spec,
      schedule,
      agentId: agent.id,
    });
    const expected = await this.estimate(job);
    if (!dryRun) await this.book.add(job).then(() => this.changed(job.id, "added"));
    return { ...job, estimate: expected };
  }

  async update(name: string, patch: Partial<JobSpec>): Promise<Job & { estimate: Estimate }> {
    const before = await this.book.get(name);
    const change = { ...patch };
    if (patch.agentId || patch.schedule) {
      const { agent } = await this.#context.agent(patch.agentId || before.agentId);
      const zone = before.schedule.kind === "every" ? undefined : before.schedule.tz;
      change.agentId = agent.id;
      if (patch.schedule) change.schedule = inZone(patch.schedule, zone ?? agent.userTimezone);
    }
    const job = await this.book.update(before.id, change);
    this.changed(job.id, "updated");
    return { ...job, estimate: await this.estimate(job) };
  }

  async remove(name: string): Promise<Job> {
    const job = await this.book.get(name);
    if (job.payload.kind === "heartbeat")
      throw new OpenClawError("invalid_params", "A heartbeat is turned off with `openclaw heartbeat off`.");
    await this.book.remove(job.id);
    this.changed(job.id, "removed");
    return job;
  }

  async removeAllOf(agentId: string, keep: (jobs: Job[]) => Promise<void>): Promise<number> {
    const jobs = (await this.book.list()).filter((job) => job.agentId === agentId);
    if (jobs.length > 0) await keep(jobs);
    for (const { id } of jobs) await this.book.remove(id).then(() => this.changed(id, "removed"));
    return jobs.length;
  }

  changed(jobId: string, action: "added" | "updated" | "removed"): void {
    this.#context.announce("cron", { jobId, action });
    this.#wake();
  }

  /** Jobs that are estimated together can share `sizes`, since most start from the same prompt. */
  async estimate(job: Job, sizes = new Map<string, number>()): Promise<Estimate> {
    const { agents, runtime } = this.#context;
    const plan = await planOf(this.#context, job, job.id, { anyHour: true });
    const isFree =
      "skip" in plan || (job.payload.kind === "systemEvent" && job.wakeMode === "next-heartbeat");
    if ("skip" in plan || isFree)
      return {
        ...estimate(0, [], { tokens: 0, price: undefined }),
        summary: `It costs nothing for now. ${"skip" in plan ? plan.skip : ""}`.trim(),
      };
    const { agentId, sessionKey, text, model: name } = plan.input;
    const definition = await agents.definition(job.agentId);
    const model = (name && definition.resolveModel?.(name)) || definition.model;
    const place = `${agentId} ${sessionKey}`;
    const size =
      sizes.get(place) ??
      estimateRequest(
        await runtime.preview({ agentId, sessionKey }, sessionKey ? undefined : SCHEDULE_ORIGIN),
      );
    sizes.set(place, size);
    const tokens = size + estimateTokens(text);
    const share =
      job.payload.kind === "heartbeat"
        ? activeShare(heartbeatOf(await this.#context.agent(agentId)) ?? {})
        : 1;
    return estimate(runsPerMonth(job.schedule, this.#context.now()) * share, await this.book.runs(job.id), {
      tokens,
      price: await model.price(),
      model: modelRef(model),
    });
  }

  /**
   * A paused heartbeat stays paused.
   * One in a config that OpenClaw wrote starts paused, since nobody has agreed to what it costs here.
   */
  async syncHeartbeats({ paused = false, dryRun = false } = {}): Promise<Job[]> {
    const { meta, wizard } = (await this.#context.config.current()).config;
    const enabled = !paused && !valueAt(meta, ["lastTouchedVersion"]) && !wizard;
    const { agents } = await this.#context.agents.roster();
    const stored = (await this.book.list()).filter(({ payload }) => payload.kind === "heartbeat");
    const jobs: Job[] = [];
    for (const { id: agentId } of agents) {
      const heartbeat = heartbeatOf(await this.#context.agent(agentId));
      const everyMs = Math.max(0, parseDuration(heartbeat?.every ?? "0"));
      if (everyMs === 0) continue;
      const id = `heartbeat-${agentId}`;
      const known = stored.find((job) => job.id === id);
      const schedule =
        known?.schedule.kind === "every" && known.schedule.everyMs === everyMs
          ? known.schedule
          : ({ kind: "every", everyMs: Math.max(everyMs, 1000) } as const);
      const spec = {
        name: id,
        agentId,
        schedule,
        payload: { kind: "heartbeat" },
        allowance: heartbeat?.allowance,
      } as const;
      const job = known ?? this.book.draft({ ...spec, enabled }, id);
      if (!known && !dryRun) await this.book.add(job);
      jobs.push(dryRun ? job : await this.book.update(id, known ? spec : {}));
    }
    if (dryRun) return jobs;
    for (const { id } of stored) if (!jobs.some((job) => job.id === id)) await this.book.remove(id);
    return jobs;
  }
}
