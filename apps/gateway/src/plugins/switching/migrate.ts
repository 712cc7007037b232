import { existsSync, realpathSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { expandPath, isWithin, sessionUpkeep } from "@openclaw/fs-storage";
import { type Migration, migrate, type Skipped } from "@openclaw/migrate";
import { databasesOf, formerHomes, upstreamFiles } from "@openclaw/migrate/layout";
import type { PluginContext } from "../../plugin.js";
import { SET_UP_ELSEWHERE } from "../workspace/api.js";
import { MIGRATION_NOTES } from "./api.js";
import { carryConfig } from "./carry-config.js";
import { lastMigration, recordMigration, refuseWhileUpstreamRuns, stampOf, unreadFiles } from "./guard.js";
import { importJobs, type PausedJob } from "./jobs.js";

const PROGRESS_MS = 1000;

export interface MigrationReport
  extends Pick<
    Migration,
    "sessions" | "entries" | "files" | "providerKeys" | "unchanged" | "failed" | "notes"
  > {
  ok: boolean;
  dryRun: boolean;
  from: string;
  to: string;
  jobs: number;
  /** The imported jobs and heartbeats that wait for the user's word. */
  paused: PausedJob[];
  skipped: Skipped[];
}

export async function runMigration(
  context: PluginContext,
  { dryRun, ...given }: { from?: string | undefined; dryRun: boolean },
  say: (text: string) => void,
): Promise<MigrationReport> {
  const { stateDir: to } = context.paths;
  const last = await lastMigration(context);
  // An unfinished migration comes first, then whatever is unread here.
  const isUnreadHere = last?.finishedAt !== undefined && (await unreadFiles(context)).length > 0;
  const from = sourceOf(context, given.from, isUnreadHere ? to : last?.from);
  const inPlace = from === to;
  const { agents = [] } = inPlace ? await context.agents.roster() : {};
  const files = upstreamFiles(from, Object.fromEntries(agents.map(({ id, agentDir }) => [id, agentDir])));
  const sources = [...databasesOf(files), ...(files.jobs ? [files.jobs] : [])];
  const stamps = new Map(sources.map((path) => [path, stampOf(path)]));
  const earlier = last?.from === from ? last : undefined;
  const startedAt = Date.now();
  const isRecorded = !dryRun && (!inPlace || sources.length > 0 || last !== undefined);
  if (!dryRun) {
    refuseWhileUpstreamRuns(context);
    refuseWhileUpstreamRuns(context, { ...context.paths, stateDir: from, configFile: files.config ?? "" });
  }
  if (isRecorded) await recordMigration(context, earlier ?? { from, read: {} });

  let saidAt = startedAt;
  const upkeep = sessionUpkeep(to);
  const found = await migrate({
    ...{ from, to, files, dryRun, storage: context.storage },
    opensInPlace: inPlace && !context.database,
    since: earlier?.finishedAt,
    onProgress(text) {
      if (Date.now() - saidAt < PROGRESS_MS) return;
      saidAt = Date.now();
      say(text);
    },
    // Sessions are listed by the time of their files.
    onSession(session, updatedAt) {
      const path = upkeep.pathOf(session);
      if (existsSync(path)) utimesSync(path, new Date(), new Date(updatedAt));
    },
  });
  const { setUp, checklists, jobs, ...report } = found;
  if (!inPlace && !earlier?.finishedAt)
    await carryConfig(context, { from, file: files.config, dryRun }, report);
  if (!dryRun) await carryWorkspaceState(context, from, found);
  const wasRead = earlier?.finishedAt !== undefined && !earlier.blockedBy;
  const blockedBy = wasRead ? undefined : report.failed.find((path) => path === files.stateDatabase);
  const finished = { from, finishedAt: startedAt, blockedBy };
  // Estimates need the agents, which cannot be set up while a migration counts as unfinished.
  if (isRecorded) await recordMigration(context, { ...finished, read: {} });
  const imported = await importJobs(context, jobs, dryRun, report);
  // Advice is no reason for a migration to fail.
  for (const notesOn of context.all(MIGRATION_NOTES))
    report.notes.push(...(await notesOn(from).catch(() => [])));

  if (isRecorded && !earlier?.finishedAt && !imported.paused.some(({ id }) => id.startsWith("heartbeat-")))
    report.notes.push(
      "Unlike OpenClaw, no heartbeat runs by default. `openclaw heartbeat on` starts one and shows its cost.",
    );

  if (isRecorded) {
    const read = [...stamps]
      .filter(([path]) => !report.failed.includes(path))
      .map(([path, stamp]) => [path.slice(from.length), stamp]);
    await recordMigration(context, { ...finished, read: Object.fromEntries(read) });
  }
  return { ok: report.failed.length === 0, dryRun, from, to, ...report, ...imported };
}

/** The directory named; else the last one; else this one if OpenClaw has used it; else a former home. */
function sourceOf(
  { paths: { home, stateDir } }: PluginContext,
  named: string | undefined,
  last: string | undefined,
): string {
  const here = upstreamFiles(stateDir);
  const writtenByUpstream =
    databasesOf(here).length > 0 ||
    here.jobs !== undefined ||
    here.sessionFolders.some(({ path }) => existsSync(join(path, "sessions.json")));
  const former = stateDir === join(home, ".openclaw") && !writtenByUpstream ? formerHomes(home) : [];
  const from = named ? expandPath(named, home) : ([last ?? "", ...former].find(existsSync) ?? stateDir);
  if (from === stateDir) return from;

  const { config, agentDatabases, sessionFolders } = upstreamFiles(from);
  if (!config && agentDatabases.length + sessionFolders.length === 0)
    throw new OpenClawError(
      "invalid_params",
      `${from} is not a state directory: it has no config and no sessions.`,
    );
  // OpenClaw leaves a link behind when it moves a former home.
  const [source, target] = [realpathSync(from), existsSync(stateDir) ? realpathSync(stateDir) : stateDir];
  if (source === target) return stateDir;
  if (isWithin(source, target) || isWithin(target, source))
    throw new OpenClawError(
      "invalid_params",
      `${from} and ${stateDir} lie one inside the other. Move one out.`,
    );
  return from;
}

async function carryWorkspaceState(context: PluginContext, from: string, found: Migration): Promise<void> {
  const { stateDir } = context.paths;
  for (const agent of (await context.agents.roster()).agents) {
    // The path was recorded where the directory was then.
    const isItsOwn = (path: string): boolean => {
      const inside = /[\\/]\.(?:openclaw[\w-]*|clawdbot|moltbot)[\\/](.+)$/.exec(path)?.[1];
      const moved = isWithin(from, path) ? path.slice(from.length) : inside;
      return path === agent.workspace || (moved !== undefined && join(stateDir, moved) === agent.workspace);
    };
    const records = context.storage.records("workspace", agent.id);
    if (found.setUp.some(isItsOwn)) await records.update(SET_UP_ELSEWHERE, () => true);
    const checklist = found.checklists.find(({ agentId }) => agentId === agent.id);
    if (checklist && (await (await context.agent(agent.id)).files.create("HEARTBEAT.md", checklist.text)))
      found.notes.push(`The heartbeat checklist of ${agent.id} is now HEARTBEAT.md in its workspace.`);
  }
}
