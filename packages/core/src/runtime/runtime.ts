import type { AgentDefinition } from "../agent.js";
import { controlCommands } from "../commands/controls.js";
import { reportCommands } from "../commands/reports.js";
import { messageOf } from "../errors.js";
import type { Extension } from "../extension.js";
import { type Origin, OWNER } from "../origin.js";
import type { Peers } from "../peers/peers.js";
import { Sharing } from "../peers/sharing.js";
import { type Preview, previewPrompt } from "../prompt/preview.js";
import type { Awaitable } from "../scope.js";
import { addressOf, type Session, type Target } from "../sessions/address.js";
import { findOrStartSession } from "../sessions/resolve.js";
import { type Sessions, sessionsOf } from "../sessions/sessions.js";
import type { AttachmentStore } from "../storage/attachment-store.js";
import { memoryStore } from "../storage/memory-store.js";
import type { Records } from "../storage/records.js";
import type { Seq, SessionRef, SessionStore } from "../storage/session-store.js";
import { type Clock, systemClock } from "../time.js";
import { callDirectly } from "../tools/direct-call.js";
import type { Approver } from "../tools/policy.js";
import type { Tool, ToolResult } from "../tools/tool.js";
import { type Trials, trialsOf } from "../trials/trials.js";
import type { Services } from "../turn/context.js";
import { Cooldowns } from "../turn/cooldowns.js";
import { memoryLedger, type UsageLedger } from "../usage/ledger.js";
import { Agents } from "./agents.js";
import { type Engine, looseScope } from "./engine.js";
import { Events, type Listener } from "./events.js";
import { holderHere } from "./holder.js";
import { Lanes } from "./lanes.js";
import { type NewInput, type Receipt, submitter } from "./submit.js";

export interface RuntimeOptions {
  /** Called for every input and turn, so a changed definition applies at once. Throw for an unknown id. */
  agent(id: string): Awaitable<AgentDefinition>;
  /** The agent meant when none is named. `default` by default. */
  defaultAgentId?(): Awaitable<string>;
  /** Extensions that every agent has. */
  extensions?: readonly Extension[];
  /** In memory by default, as is the ledger. */
  store?: SessionStore;
  ledger?: UsageLedger;
  /** Holds the content of inputs' attachments. */
  attachments?: AttachmentStore | undefined;
  /** Keeps the keys of slash commands, so that one which is sent again after a restart does not run again. */
  commandKeys?: Records;
  /** Without one, a call that needs approval is denied. */
  approver?: Approver;
  clock?: Clock;
  /** The other runtimes on the same store. With it, any of them can take any session's inputs. */
  peers?: Peers | undefined;
}

export interface Runtime {
  /** Resolves once the input is durable. The turn then runs whether or not anyone waits for it. */
  submit(input: NewInput): Promise<Receipt>;
  /** Hears every session's events as they happen. Gives a function that stops it. */
  subscribe(listener: Listener): () => void;
  /** Hears one session, catching up first on the entries after a sequence number. */
  follow(session: Session, after: Seq, listener: Listener): Promise<() => void>;
  /** Stops a session's turn and drops its waiting inputs, or only the input with `key`. Gives the keys it hit. */
  abort(target: Target, key?: string): Promise<string[]>;
  preview(target?: Target, origin?: Origin): Promise<Preview>;
  /** Calls a tool outside any turn, through the policy gate. With `among`, any other tool counts as not found. */
  callTool(
    target: Target,
    name: string,
    args: Record<string, unknown>,
    origin?: Origin,
    among?: (tool: Tool) => boolean,
  ): Promise<ToolResult>;
  readonly sessions: Sessions;
  readonly trials: Trials;
  /**
   * For a process that stays up: starts the shared extensions and resumes all interrupted work.
   * Without it, a session resumes at its next input. Gives the sessions that could not be resumed.
   */
  start(): Promise<(SessionRef & { reason: string })[]>;
  /** Takes no more inputs, and gives running turns `graceMs` to end. The others resume at the next start. */
  close(options?: { graceMs?: number }): Promise<void>;
}

export function createRuntime(options: RuntimeOptions): Runtime {
  const { peers, ledger = memoryLedger(), approver } = options;
  const clock = options.clock ?? (peers ? { ...systemClock, now: () => peers.now() } : systemClock);
  const given = options.store ?? memoryStore();
  const sharing = peers && new Sharing(peers, given, resume);
  const store = sharing?.store ?? given;
  const agents = new Agents(options.agent, options.extensions ?? [], () => runtime);
  const services: Services = {
    clock,
    ledger,
    approver,
    attachments: options.attachments,
    cooldowns: new Cooldowns(),
    agent: (id) => agents.load(id),
  };
  const events = sharing?.events ?? new Events();
  const lanes = new Lanes({ services, store, events, resumesByItself: sharing !== undefined });
  const holder = sharing?.holder(lanes) ?? holderHere(lanes, store);
  const engine: Engine = {
    services,
    store,
    lanes,
    holder,
    events,
    addressOf: async (target) => addressOf(target, (await options.defaultAgentId?.()) ?? "default"),
  };
  const sessions = sessionsOf(engine);

  async function abort(target: Target, key?: string): Promise<string[]> {
    const session = await sessions.find(target);
    if (!session) return [];
    const stopped = await holder.stop(session, key);
    if (key !== undefined && stopped.length === 0) return [];
    for (const extension of (await agents.load(session.agentId)).extensions)
      stopped.push(...((await extension.aborted?.(session)) ?? []));
    return stopped;
  }

  async function resume(ref: SessionRef): Promise<void> {
    await agents.load(ref.agentId);
    const session = await sessions.find(ref);
    if (session) await holder.resume(session);
  }

  const runtime: Runtime = {
    sessions,
    trials: trialsOf(engine),
    abort,
    submit: submitter(
      engine,
      [...controlCommands(engine, sessions, abort), ...reportCommands(engine)],
      options.commandKeys,
    ),
    subscribe: (listener) => events.subscribe(listener),
    follow: (session, after, listener) => events.follow(store, session, after, listener),
    preview: (target = {}, origin) => previewPrompt(engine, target, origin),
    async callTool(target, name, args, origin = OWNER, among = undefined) {
      const session = await findOrStartSession(store, await engine.addressOf(target));
      return callDirectly(services, await looseScope(engine, session, origin, []), name, args, among);
    },
    async start() {
      await agents.startShared();
      const stuck: (SessionRef & { reason: string })[] = [];
      for (const ref of await (sharing?.start() ?? store.unfinished())) {
        await resume(ref).catch((error: unknown) => stuck.push({ ...ref, reason: messageOf(error) }));
      }
      return stuck;
    },
    async close({ graceMs = 0 } = {}) {
      await (sharing ?? lanes).close(graceMs);
      await agents.stopAll();
    },
  };
  return runtime;
}
