import type { AgentDefinition } from "../agent.js";
import { OpenClawError } from "../errors.js";
import { type Extension, gather, type Section } from "../extension.js";
import type { OpenTurn } from "../log/carry.js";
import type { SessionLog } from "../log/session-log.js";
import type { Origin } from "../origin.js";
import type { Awaitable, Scope } from "../scope.js";
import type { Session } from "../sessions/address.js";
import type { AttachmentStore } from "../storage/attachment-store.js";
import type { Clock } from "../time.js";
import type { Approver } from "../tools/policy.js";
import type { Tool } from "../tools/tool.js";
import { admits } from "../tools/traits.js";
import type { UsageLedger } from "../usage/ledger.js";
import type { Cooldowns } from "./cooldowns.js";

/** An agent whose own instructions and tools have become the first of its extensions, all of them started. */
export interface Agent extends AgentDefinition {
  extensions: readonly Extension[];
  timeZone: string;
}

/** What every session of a runtime shares. */
export interface Services {
  clock: Clock;
  ledger: UsageLedger;
  attachments: AttachmentStore | undefined;
  cooldowns: Cooldowns;
  approver: Approver | undefined;
  agent(id: string): Awaitable<Agent>;
}

/** What is streamed but never stored. `retract` takes back the deltas of a request that then failed. */
export type Streamed = { type: "delta"; kind: "text" | "thinking"; text: string } | { type: "retract" };

export interface Offers {
  sections: Section[];
  tools: Tool[];
}

/** Everything that the steps of a turn, or a compaction between turns, work with. */
export interface TurnContext extends Services, Offers {
  session: Session;
  definition: Agent;
  log: SessionLog;
  scope: Scope;
  /** The origin that the offers were gathered for. */
  offeredTo: Origin;
  signal: AbortSignal;
  stream(event: Streamed): void;
}

export async function gatherOffers(agent: Agent, scope: Scope): Promise<Offers> {
  const [sections, tools] = await Promise.all([
    gather(
      agent.extensions.map((extension) => extension.sections),
      scope,
    ),
    gather(
      agent.extensions.map((extension) => extension.tools),
      scope,
    ),
  ]);
  // Providers reject two tools of one name. The earlier extension keeps it.
  const named = tools.filter((tool, index) => tools.findIndex(({ name }) => name === tool.name) === index);
  const isOffered = (tool: Tool): boolean =>
    admits(tool.access ?? agent.defaultAccess ?? "anyone", scope.origin) &&
    (agent.allowsTool?.(tool.name, tool) ?? true);
  return { sections, tools: named.filter(isOffered) };
}

export function openTurn({ log }: Pick<TurnContext, "log">): OpenTurn {
  if (log.state.turn) return log.state.turn;
  throw new OpenClawError("no_turn", "No turn is running in this session.");
}
