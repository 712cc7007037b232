import { existsSync } from "node:fs";
import { join } from "node:path";
import { messageOf, OpenClawError, type SessionRef, type Storage } from "@openclaw/core";
import { recordOf } from "@openclaw/internal";
import { copyFiles, createFile } from "./files.js";
import { convertJob, type FoundJob, jobsInFile } from "./jobs.js";
import type { UpstreamFiles } from "./layout/index.js";
import { carrySession } from "./sessions/carry.js";
import { readIndex, sessionsInFolder } from "./sessions/transcript-files.js";
import { fieldsOf, type Skipped, type SourceSession } from "./source.js";
import { AGENT_SCHEMA, AGENT_TABLES, sessionsInDatabase } from "./sqlite/agent-database.js";
import { readDatabase } from "./sqlite/database.js";
import { type SharedState, STATE_SCHEMA, STATE_TABLES, sharedState } from "./sqlite/state-database.js";

/** A small session takes less time than its flushes to the disk, which several can share. */
const AT_ONCE = 8;

/** What else a state directory may hold that is not used here, and what to do about it. */
const UNUSED: Record<string, string> = {
  "cron/runs": "The history of runs is not carried over.",
  credentials: "Chat logins and pairings are not used. People on Telegram pair again, or go in allowFrom.",
  devices: "Paired devices are not carried over. Each pairs again with `openclaw devices`.",
  extensions: "Plug-ins do not run here.",
  memory: "The search index is not carried over. It is rebuilt from the notes.",
};

export interface MigrateOptions {
  /** The directory that `files` are in. It may be `to` itself. None of its files is changed. */
  from: string;
  files: UpstreamFiles;
  /** The state directory. */
  to: string;
  storage: Storage;
  /** True when `storage` reads the JSONL transcripts in `from` where they are. */
  opensInPlace: boolean;
  /** When a migration from there last finished. */
  since?: number | undefined;
  dryRun?: boolean | undefined;
  onProgress?(text: string): void;
  /** Called for each session that was written, with the time of its last use. */
  onSession?(session: SessionRef, updatedAt: number): void;
}

export interface Migration extends Pick<SharedState, "setUp" | "checklists"> {
  /** These four count what this run added. */
  sessions: number;
  entries: number;
  files: number;
  providerKeys: number;
  /** Sessions that an earlier run brought over. */
  unchanged: number;
  /** For the caller to add to its scheduler. */
  jobs: FoundJob[];
  skipped: Skipped[];
  /** The files that could not be read to their end. They are among `skipped` too. */
  failed: string[];
  notes: string[];
}

/** Carries over what OpenClaw stored. Safe to run again, also after being killed. */
export async function migrate(options: MigrateOptions): Promise<Migration> {
  const { from, files, to, storage, dryRun = false, since = 0, onProgress, onSession } = options;
  const result: Migration = {
    ...{ sessions: 0, entries: 0, files: 0, providerKeys: 0, unchanged: 0 },
    ...{ jobs: [], setUp: [], checklists: [], skipped: [], failed: [], notes: [] },
  };

  /** One file that cannot be read holds up no other. A failure to write ends the run. */
  async function reading<T>(path: string, job: () => Promise<T>): Promise<T | undefined> {
    return job().catch((error: unknown) => {
      const isTheSource = OpenClawError.is(error)
        ? error.code === "source_unreadable"
        : error instanceof SyntaxError || recordOf(error).path === path;
      if (!isTheSource) throw error;
      const reason =
        error instanceof SyntaxError ? `It is not valid JSON: ${error.message}.` : messageOf(error);
      result.skipped.push({ path, reason });
      result.failed.push(path);
      return undefined;
    });
  }

  async function carry(sources: readonly SourceSession[]): Promise<void> {
    for (let start = 0; start < sources.length; start += AT_ONCE) {
      onProgress?.(`Agent ${sources[0]?.agentId}: session ${start + 1} of ${sources.length}`);
      const group = sources.slice(start, start + AT_ONCE).map(async (source) => {
        const carried = await reading(source.path, () => carrySession(source, storage, dryRun));
        if (carried?.session && !dryRun) onSession?.(carried.session, source.updatedAt);
        return carried ?? [];
      });
      // Even after a failure, none may still be reading when its database is closed.
      await Promise.allSettled(group);
      for (const { session, entries, skipped, notes } of (await Promise.all(group)).flat()) {
        result[session ? "sessions" : "unchanged"]++;
        result.entries += entries;
        for (const one of skipped) result.skipped.push(one);
        result.notes.push(...notes);
      }
    }
  }

  /** Not under their old names: OpenClaw would take those for files that it has yet to migrate itself. */
  async function keep(folder: string, name: string, document: object): Promise<boolean> {
    const path = join(folder, "imported", name);
    return dryRun ? !existsSync(path) : createFile(path, `${JSON.stringify(document, null, 2)}\n`);
  }

  async function keepKeys(path: string, folder: string, stored: unknown): Promise<void> {
    const usable = Object.entries(recordOf(stored)).filter(([name, profile]) => {
      const { key, token } = recordOf(profile);
      if (typeof (key ?? token) === "string") return true;
      const reason = `The login ${name} is not a plain key. Give its provider one with \`openclaw onboard\`.`;
      return void result.skipped.push({ path, reason });
    });
    const document = { version: 1, profiles: Object.fromEntries(usable) };
    if (usable.length > 0 && (await keep(folder, "auth-profiles.json", document)))
      result.providerKeys += usable.length;
  }

  if (from !== to) {
    const onFile = (count: number): void => onProgress?.(`Copying files: ${count} so far`);
    const copied = await copyFiles({ from, to, dryRun, since, onFile });
    result.files = copied.files;
    result.skipped = copied.skipped;
  }

  const { stateDatabase, jobs: jobsFile } = files;
  if (stateDatabase) {
    await reading(stateDatabase, () =>
      readDatabase(stateDatabase, STATE_SCHEMA, async (database) => {
        const { jobs, approvals, profiles, setUp, checklists } = sharedState(database);
        Object.assign(result, { setUp, checklists, jobs: jobs.map((job) => convertJob(job, stateDatabase)) });
        await keepKeys(stateDatabase, to, profiles);
        if (approvals && (await keep(to, "exec-approvals.json", { ...approvals, socket: undefined })))
          result.notes.push("Exec approvals are carried over, in imported/exec-approvals.json.");
        result.skipped.push(...database.leftOver(STATE_TABLES));
      }),
    );
  }
  if (jobsFile) {
    await reading(jobsFile, async () => {
      const found = jobsInFile(jobsFile).map((job) => convertJob(job, jobsFile));
      result.jobs.push(...found.filter(({ id }) => !result.jobs.some((other) => other.id === id)));
    });
  }

  for (const { agentId, path } of options.opensInPlace ? [] : files.sessionFolders) {
    // Without their index the transcripts have no keys, but they still open by id.
    const indexFile = join(path, "sessions.json");
    const index = await reading(indexFile, async () => readIndex(indexFile));
    await reading(path, async () => carry(await sessionsInFolder(path, agentId, index ?? {})));
  }
  for (const { agentId, path } of files.agentDatabases) {
    await reading(path, () =>
      readDatabase(path, AGENT_SCHEMA, async (database) => {
        const { profiles } = fieldsOf(database.all("auth_profile_store")[0]?.store_json);
        await keepKeys(path, join(to, "agents", agentId), profiles);
        await carry(sessionsInDatabase(database, agentId));
        result.skipped.push(...database.leftOver(AGENT_TABLES));
      }),
    );
  }

  for (const [name, reason] of Object.entries(UNUSED)) {
    if (existsSync(join(from, name))) result.skipped.push({ path: join(from, name), reason });
  }
  return result;
}
