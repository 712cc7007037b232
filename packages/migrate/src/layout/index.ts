// The only part of the package that is loaded before a turn.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** Where OpenClaw keeps things in a state directory. Looking for them opens no database. */
export interface UpstreamFiles {
  config: string | undefined;
  stateDatabase: string | undefined;
  agentDatabases: { agentId: string; path: string }[];
  sessionFolders: { agentId: string; path: string }[];
  jobs: string | undefined;
}

const CONFIG_NAMES = ["openclaw.json", "moltbot.json", "clawdbot.json"];
const AGENT_ID = /^[a-z0-9][a-z0-9_-]{0,63}$/i;

/** `agentDirs` has the agents whose config moves their own folder elsewhere. */
export function upstreamFiles(root: string, agentDirs: Record<string, string> = {}): UpstreamFiles {
  const present = (...parts: string[]): string | undefined => [join(root, ...parts)].find(existsSync);
  const onDisk = present("agents") ? readdirSync(join(root, "agents")) : [];
  const names = [...new Set([...onDisk, ...Object.keys(agentDirs)])].filter((name) => AGENT_ID.test(name));
  const forAgents = (pathOf: (name: string) => string): UpstreamFiles["agentDatabases"] =>
    names
      .map((name) => ({ agentId: name.toLowerCase(), path: pathOf(name) }))
      .filter(({ path }) => existsSync(path));
  // The first releases had one agent, and no folder for it.
  const oldest = present("sessions");
  return {
    config: CONFIG_NAMES.map((name) => present(name)).find(Boolean),
    stateDatabase: present("state", "openclaw.sqlite"),
    agentDatabases: forAgents((name) =>
      join(agentDirs[name] ?? join(root, "agents", name, "agent"), "openclaw-agent.sqlite"),
    ),
    sessionFolders: [
      ...forAgents((name) => join(root, "agents", name, "sessions")),
      ...(oldest ? [{ agentId: "main", path: oldest }] : []),
    ],
    jobs: present("cron", "jobs.json"),
  };
}

export function databasesOf({ stateDatabase, agentDatabases }: UpstreamFiles): string[] {
  return [...(stateDatabase ? [stateDatabase] : []), ...agentDatabases.map(({ path }) => path)];
}

/** The state directories of OpenClaw's earlier names that hold something, the newer first. */
export function formerHomes(home: string): string[] {
  return [".moltbot", ".clawdbot"]
    .map((name) => join(home, name))
    .filter((path) => [...CONFIG_NAMES, "agents", "sessions"].some((name) => existsSync(join(path, name))));
}
