import type { Events } from "../events.js";
import type { Method } from "./method.js";

/**
 * By the start of their methods' names. A group's code is loaded when one of its methods is first called, and all
 * are loaded to greet a socket. So a group imports anything large inside its methods.
 */
const GROUPS = {
  agent: () => import("./agent.js"),
  agents: () => import("./agents.js"),
  backup: () => import("./backup.js"),
  changes: () => import("./changes.js"),
  channels: () => import("./channels.js"),
  chat: () => import("./chat.js"),
  config: () => import("./config.js"),
  cron: () => import("./cron.js"),
  dashboard: () => import("./dashboard.js"),
  device: () => import("./devices.js"),
  doctor: () => import("./doctor.js"),
  health: () => import("./health.js"),
  logs: () => import("./logs.js"),
  "exec.approval": () => import("./approvals.js"),
  "exec.allowlist": () => import("./exec-allowlist.js"),
  mcp: () => import("./mcp.js"),
  memory: () => import("./memory.js"),
  message: () => import("./message.js"),
  migrate: () => import("./migrate.js"),
  models: () => import("./models.js"),
  pairing: () => import("./pairing.js"),
  pins: () => import("./pins.js"),
  prompt: () => import("./prompt.js"),
  rehearsals: () => import("./rehearsals.js"),
  replay: () => import("./replay.js"),
  sessions: () => import("./sessions.js"),
  "sessions.archives": () => import("./session-archives.js"),
  "sessions.follow": () => import("./follow.js"),
  "sessions.files": () => import("./session-files.js"),
  setup: () => import("./setup.js"),
  skills: () => import("./skills.js"),
  status: () => import("./status.js"),
  steps: () => import("./steps.js"),
  storage: () => import("./storage.js"),
  usage: () => import("./usage.js"),
  workspace: () => import("./workspace.js"),
} satisfies Record<string, () => Promise<{ methods: Record<string, Method<never>> }>>;

type Tables = Awaited<ReturnType<(typeof GROUPS)[keyof typeof GROUPS]>>["methods"];
type Merged<Union> = (Union extends unknown ? (table: Union) => void : never) extends (
  table: infer All,
) => void
  ? All
  : never;
type Table = Merged<Tables>;

/** Give this to a client from `@openclaw/protocol` to type its requests and events. */
export type Api = {
  methods: {
    [Name in keyof Table]: Table[Name] extends Method<infer Params, infer Result>
      ? { params: Params; result: Result }
      : never;
  };
  events: Events;
};

export async function findMethod(name: string): Promise<Method | undefined> {
  const [, load] =
    Object.entries(GROUPS)
      .filter(([group]) => name === group || name.startsWith(`${group}.`))
      .sort(([a], [b]) => b.length - a.length)[0] ?? [];
  const methods: object = (await load?.())?.methods ?? {};
  return Object.hasOwn(methods, name) ? Object(methods)[name] : undefined;
}

export async function methodNames(): Promise<string[]> {
  const groups = await Promise.all(Object.values(GROUPS).map((load) => load()));
  return [...new Set(groups.flatMap(({ methods }) => Object.keys(methods)))];
}
