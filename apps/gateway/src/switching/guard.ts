import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { OpenClawError, type SessionStore } from "@openclaw/core";
import {
  findUpstreamGateway,
  findUpstreamWriter,
  sessionUpkeep,
  type UpstreamHolder,
} from "@openclaw/fs-storage";
import { databasesOf, formerHomes, upstreamFiles } from "@openclaw/migrate/layout";
import * as z from "zod";
import type { Host } from "../host.js";

const FIRST_STEPS =
  "Run `openclaw migrate --dry-run` to see what carries over, then `openclaw migrate`. It changes none of those files.";

const recordSchema = z.object({
  from: z.string(),
  /** Absent from the start of the first run until its end. */
  finishedAt: z.number().optional(),
  /** The database with the exec approvals, until it has been read once. */
  blockedBy: z.string().optional(),
  /** By file, how it was when it was last read to its end. */
  read: z.record(z.string(), z.string()).default({}),
});

export type MigrationRecord = z.infer<typeof recordSchema>;

export async function lastMigration(host: Host): Promise<MigrationRecord | undefined> {
  return recordSchema.safeParse(await host.storage.records("migration").get("last")).data;
}

export function recordMigration(host: Host, record: MigrationRecord): Promise<void> {
  return host.storage.records("migration").update("last", () => record);
}

/** Changes whenever a database or its WAL does. */
export function stampOf(path: string): string {
  const stats = [path, `${path}-wal`].map((file) => statSync(file, { throwIfNoEntry: false }));
  return stats.map((one) => (one?.size ? `${one.size}:${Math.round(one.mtimeMs / 1000)}` : "")).join();
}

/** Two programs that append to one transcript would each lose the other's turns. */
export function refuseWhileUpstreamRuns(host: Host, paths = host.paths): void {
  const holder = findUpstreamGateway(paths, host.env);
  if (holder) throw heldBy(holder, `OpenClaw's gateway is using ${paths.stateDir}`);
}

function heldBy({ pid, lockFile }: UpstreamHolder, what: string): OpenClawError {
  return new OpenClawError(
    "upstream_running",
    `${what} (pid ${pid}), so nothing was written. Stop it first. If that process is not OpenClaw, delete ${lockFile}.`,
  );
}

/** A turn before migration would start every conversation afresh, and without the user's exec approvals. */
export async function refuseUnmigrated(host: Host): Promise<void> {
  const last = await lastMigration(host);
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
  const { stateDir } = host.paths;
  if (databasesOf(upstreamFiles(stateDir)).length > 0)
    throw unmigrated(`${stateDir} keeps its sessions in OpenClaw's SQLite databases.`);
}

/** The former home that has the user's data, while the default state directory has no config. */
export function formerHomeOf({ paths: { home, stateDir, configFile } }: Host): string | undefined {
  return stateDir === join(home, ".openclaw") && !existsSync(configFile) ? formerHomes(home)[0] : undefined;
}

/** Called before a new agent is set up, which is not what someone with a former home wants. */
export function refuseFormerHome(host: Host): void {
  const former = formerHomeOf(host);
  if (former) throw unmigrated(`Your data is in ${former}. (\`openclaw setup\` starts afresh instead.)`);
}

function unmigrated(problem: string, advice = FIRST_STEPS): OpenClawError {
  return new OpenClawError("needs_migration", `${problem} ${advice}`);
}

/** The store as the runtime gets it. The check is made for every turn, since OpenClaw may be started at any time. */
export function guarded(host: Host, store: SessionStore): SessionStore {
  const upkeep = sessionUpkeep(host.paths.stateDir);
  let isMigrated = false;
  async function check(): Promise<void> {
    refuseWhileUpstreamRuns(host);
    if (!isMigrated) await refuseUnmigrated(host);
    isMigrated = true;
  }
  return {
    lookup: (...args) => store.lookup(...args),
    read: (...args) => store.read(...args),
    readBackwards: (session) => store.readBackwards(session),
    list: (...args) => store.list(...args),
    remove: (session) => store.remove(session),
    unfinished: () => store.unfinished(),
    bind: (...args) => check().then(() => store.bind(...args)),
    async acquire(session, signal) {
      await check();
      const writer = findUpstreamWriter(upkeep.pathOf(session));
      if (writer) throw heldBy(writer, "OpenClaw is writing to this session");
      return store.acquire(session, signal);
    },
  };
}

/** OpenClaw's databases and jobs that no migration has read as they are now. */
export async function unreadFiles(host: Host): Promise<string[]> {
  const files = upstreamFiles(host.paths.stateDir);
  const paths = [...databasesOf(files), ...(files.jobs ? [files.jobs] : [])];
  const last = paths.length > 0 ? await lastMigration(host) : undefined;
  return paths.filter((path) => last?.read[path.slice(host.paths.stateDir.length)] !== stampOf(path));
}
