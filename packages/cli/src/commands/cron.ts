import { counted } from "@openclaw/internal";
import type { Command } from "commander";
import { action, type Output, parseNumber, withDefault } from "../action.js";
import type { Result } from "../gateway.js";
import { clip, table } from "../terminal/table.js";
import { warnOfUnmigrated } from "./shared/config-warnings.js";
import { type JobFlags, specOf, withJobFlags } from "./shared/job-flags.js";

type Job = Result<"cron.get">;

export const NEEDS_GATEWAY =
  "It runs only while a gateway does: `openclaw gateway`, or `openclaw gateway install`.";

export function define(cron: Command): void {
  const sub = (usage: string, summary: string): Command => cron.command(usage).description(summary);

  withDefault(cron, "list", "List the jobs, with what they cost", (list) =>
    action<{ all?: boolean }>(
      list.option("--all", "paused ones too"),
      "cron list --all",
      async ({ gateway, flags }) => {
        const result = await gateway.request("cron.list", { includeDisabled: flags.all });
        const rows = result.jobs.map((job) => [
          job.id.startsWith("heartbeat") ? job.id : job.id.slice(0, 8),
          clip(job.name, 30),
          whenOf(job),
          nextOf(job),
          job.state.lastRunStatus,
          typeof job.estimate.monthlyUsd === "number" ? `$${job.estimate.monthlyUsd.toFixed(2)}` : "unknown",
        ]);
        await warnOfUnmigrated(gateway);
        const paused = (await gateway.request("cron.status", {})).jobs - rows.length;
        const lines = [
          rows.length > 0 && table(["Id", "Name", "When", "Next", "Last", "A month"], rows),
          paused > 0 && `${paused} paused. --all lists those too.`,
        ];
        return { json: result, text: lines.filter(Boolean).join("\n") || "No jobs." };
      },
    ),
  );

  const add = withJobFlags(sub("add", "Add a job, and see what it will cost")).option(
    "--dry-run",
    "only show the cost",
  );
  action<JobFlags & { dryRun?: boolean }>(
    add,
    'cron add --cron "0 9 * * 1-5" --tz Asia/Seoul -m "오늘 일정 요약"',
    async ({ gateway, flags }) => {
      const { schedule, payload, ...spec } = specOf(flags);
      if (!schedule || !payload)
        throw new Error("A job needs one of --at, --every and --cron, and --message or --system-event.");
      const job = await gateway.request("cron.add", { ...spec, schedule, payload, dryRun: flags.dryRun });
      return describeJob(
        job,
        flags.dryRun ? "Nothing was added." : job.gatewayRunning ? undefined : NEEDS_GATEWAY,
      );
    },
  );

  action(
    sub("show <id>", "Show one job, by its id or name"),
    "cron show 3f9a1c2e",
    async ({ gateway, args: [id] }) => describeJob(await gateway.request("cron.get", { id })),
  );

  action<JobFlags>(
    withJobFlags(sub("edit <id>", "Change a job")),
    "cron edit 3f9a1c2e --every 2h",
    async ({ gateway, args: [id], flags }) => {
      const patch = specOf(flags, await gateway.request("cron.get", { id }));
      return describeJob(await gateway.request("cron.update", { id, patch }));
    },
  );

  for (const [name, summary, enabled] of [
    ["enable", "Resume a job", true],
    ["disable", "Pause a job", false],
  ] as const) {
    action(sub(`${name} <id>`, summary), `cron ${name} 3f9a1c2e`, async ({ gateway, args: [id] }) =>
      describeJob(await gateway.request("cron.update", { id, patch: { enabled } })),
    );
  }

  action(
    sub("rm <id>", "Remove a job").alias("remove"),
    "cron rm 3f9a1c2e",
    async ({ gateway, args: [id] }) => ({
      json: await gateway.request("cron.remove", { id }),
      text: "Removed.",
    }),
  );

  const run = sub("run <id>", "Run a job now")
    .option("--due", "only if it is due")
    .option("--wait", "wait for its reply");
  action<{ due?: boolean; wait?: boolean }>(
    run,
    "cron run 3f9a1c2e --wait",
    async ({ gateway, args: [id], flags }) => {
      const result = await gateway.request("cron.run", {
        id,
        mode: flags.due ? "due" : "force",
        wait: flags.wait,
      });
      const text =
        result.run?.summary ??
        (result.enqueued ? "Started." : "Not started: it is running already, or not due.");
      return { json: result, text, failed: result.run?.status === "error" };
    },
  );

  const runs = sub("runs", "Show the latest runs")
    .option("--id <id>", "of one job")
    .option("--limit <count>", "at most this many", parseNumber);
  action<{ id?: string; limit?: number }>(runs, "cron runs --id 3f9a1c2e", async ({ gateway, flags }) => {
    const result = await gateway.request("cron.runs", { id: flags.id, limit: flags.limit });
    const rows = result.entries.map(({ runAtMs, status, usage, summary }) => [
      timeOf(runAtMs),
      status,
      usage?.tokens ?? 0,
      clip(summary, 60),
    ]);
    return {
      json: result,
      text: rows.length > 0 ? table(["Started", "Status", "Tokens", "Reply"], rows) : "No runs.",
    };
  });

  action(sub("status", "Say whether jobs are being run"), "cron status", async ({ gateway }) => {
    const status = await gateway.request("cron.status", {});
    const state = status.running
      ? "The scheduler is running."
      : status.enabled
        ? `The scheduler is not running. ${NEEDS_GATEWAY}`
        : "cron.enabled is false.";
    return { json: status, text: `${counted(status.jobs, "job")}. ${state}` };
  });
}

export function describeJob(job: Job, footnote?: string): Output {
  const { lastError } = job.state;
  const lines = [
    `${job.name} (${job.id})`,
    `When: ${whenOf(job)}. Next: ${nextOf(job)}.`,
    job.estimate.summary,
    lastError && `Last error: ${lastError}`,
    footnote,
  ];
  return { json: job, text: lines.filter(Boolean).join("\n") };
}

function whenOf({ schedule }: Job): string {
  if (schedule.kind === "cron") return `${schedule.expr} ${schedule.tz ?? ""}`.trim();
  return schedule.kind === "at" ? "once" : `every ${Math.round(schedule.everyMs / 600) / 100} min`;
}

function nextOf({ state }: Job): string {
  return state.runId ? "running" : state.nextRunAtMs ? timeOf(state.nextRunAtMs) : "paused";
}

/** By this machine's clock. It names the zone, since a job's own may be another. */
function timeOf(ms: number): string {
  const time = new Date(ms).toLocaleString("sv-SE", { dateStyle: "short", timeStyle: "short" });
  const parts = new Intl.DateTimeFormat("en", { timeZoneName: "short" }).formatToParts(ms);
  return `${time} ${parts.find(({ type }) => type === "timeZoneName")?.value}`;
}
