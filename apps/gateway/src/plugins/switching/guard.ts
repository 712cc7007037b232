import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { OpenClawError } from "@openclaw/core";
import {
  findUpstreamGateway,
  findUpstreamWriter,
  sessionUpkeep,
  type UpstreamHolder,
} from "@openclaw/fs-storage";
import { databasesOf, formerHomes, upstreamFiles } from "@openclaw/migrate/layout";
import * as z from "zod";
import type { Guard, PluginContext } from "../../plugin.js";

const FIRST_STEPS =
  "Run `openclaw migrate --dry-run` to see what carries over, then `openclaw migrate`. It changes none of those files.";

export const recordSchema = z.object({
  from: z.string(),
  /** Absent from the start of the first run until its end. */
  finishedAt: z.number().optional(),
  /** The database with the exec approvals, until it has been read once. */
  blockedBy: z.string().optional(),
  /** By file, how it was when it was last read to its end. */
  read: z.record(z.string(), z.string()).default({}),
});

export type MigrationRecord = z.infer<typeof recordSchema>;

export async function lastMigration(context: PluginContext): Promise<MigrationRecord | undefined> {
  return recordSchema.safeParse(await context.storage.records("migration").get("last")).data;
}

export function recordMigration(context: PluginContext, record: MigrationRecord): Promise<void> {
  return context.storage.records("migration").update("last", () => record);
}

/** Changes whenever a database or its WAL does. */
export function stampOf(path: string): string {
  const stats = [path, `${path}-wal`].map((file) => statSync(file, { throwIfNoEntry: false }));
  return stats.map((one) => (one?.size ? `${one.size}:${Math.round(one.mtimeMs / 1000)}` : "")).join();
}

/** Two programs that append to one transcript would each lose the other's turns. */
export function refuseWhileUpstreamRuns(context: PluginContext, paths = context.paths): void {
  const holder = findUpstreamGateway(paths, context.env);
  if (holder) throw heldBy(holder, `OpenClaw's gateway is using ${paths.stateDir}`);
}

function heldBy({ pid, lockFile }: UpstreamHolder, what: string): OpenClawError {
  return new OpenClawError(
    "upstream_running",
    `${what} (pid ${pid}), so nothing was written. Stop it first. If that process is not OpenClaw, delete ${lockFile}.`,
  );
}

/** A turn before migration would start every conversation afresh, and without the user's exec approvals. */
export async function refuseUnmigrated(context: PluginContext): Promise<void> {
  const last = await lastMigration(context);
  if (last?.blockedBy) {
    const problem = `${last.blockedBy}, which holds your exec approvals, could not be read.`;
    throw unmigrated(
      problem,
      "`openclaw migrate` says why. To go on without it, move it away and migrate again.",
    );
  }
  if (last?.finishedAt) return;
  if (last)
    throw unmigrated(
      `The migration from ${last.from} did not finish.`,
      "Run `openclaw migrate` to go on with it.",
    );
  const { stateDir } = context.paths;
  if (databasesOf(upstreamFiles(stateDir)).length > 0)
    throw unmigrated(`${stateDir} keeps its sessions in OpenClaw's SQLite databases.`);
}

/** The former home that has the user's data, while the default state directory has no config. */
export function formerHomeOf({ paths: { home, stateDir, configFile } }: PluginContext): string | undefined {
  return stateDir === join(home, ".openclaw") && !existsSync(configFile) ? formerHomes(home)[0] : undefined;
}

/** Called before a new agent is set up, which is not what someone with a former home wants. */
export function refuseFormerHome(context: PluginContext): void {
  const former = formerHomeOf(context);
  if (former) throw unmigrated(`Your data is in ${former}. (\`openclaw setup\` starts afresh instead.)`);
}

function unmigrated(problem: string, advice = FIRST_STEPS): OpenClawError {
  return new OpenClawError("needs_migration", `${problem} ${advice}`);
}

/** It is asked for every turn, since OpenClaw may be started at any time. */
export function guardOf(context: PluginContext): Guard {
  const upkeep = sessionUpkeep(context.paths.stateDir);
  let isMigrated = false;
  return async (step, session) => {
    refuseWhileUpstreamRuns(context);
    if (step === "write") return;
    if (step === "start") refuseFormerHome(context);
    if (step === "start" || !isMigrated) await refuseUnmigrated(context);
    isMigrated = true;
    const writer = session && findUpstreamWriter(upkeep.pathOf(session));
    if (writer) throw heldBy(writer, "OpenClaw is writing to this session");
  };
}

/** OpenClaw's databases and jobs that no migration has read as they are now. */
export async function unreadFiles(context: PluginContext): Promise<string[]> {
  const files = upstreamFiles(context.paths.stateDir);
  const paths = [...databasesOf(files), ...(files.jobs ? [files.jobs] : [])];
  const last = paths.length > 0 ? await lastMigration(context) : undefined;
  return paths.filter((path) => last?.read[path.slice(context.paths.stateDir.length)] !== stampOf(path));
}
