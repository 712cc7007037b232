import {
  addTotals,
  counted,
  type Extension,
  estimateRequest,
  estimateTokens,
  formatCost,
  modelRef,
  NO_TOTALS,
  OpenClawError,
  promptTokens,
  type Recording,
  type Replayed,
  type Session,
  type Target,
  type Totals,
} from "@openclaw/core";
import type { AgentParts } from "../../plugin.js";
import { type Check, inputOf, loadChecks } from "./checks.js";

const ASSUMED_REPLY_TOKENS = 300;

export interface Selection extends Target {
  /** How many of the session's latest turns. */
  last: number;
  turnId?: string | undefined;
  /** Saved checks instead of a session. An empty list means all of them. */
  checks?: string[] | undefined;
  model?: string | undefined;
}

interface Plan {
  session: Session;
  turns: (Pick<Check, "recording"> & Partial<Check>)[];
}

type Call = { tool: string; args: Record<string, unknown> };

export interface Comparison {
  /** The turn's id, or the check's name. */
  id: string;
  input: string;
  before: string;
  after: string;
  changed: boolean;
  calls: { before: Call[]; after: Call[] };
  /** The calls that the recording has no answer to. */
  divergences: Call[];
  model: { before: string | undefined; after: string | undefined };
  usage: { before: Totals; after: Totals };
  error: string | undefined;
  /** For a check: empty when it passed. */
  failures: string[] | undefined;
}

/** A session's latest turns, newest first, ending at `turnId` if one is named. */
export async function latestTurns(
  { context }: AgentParts,
  session: Session,
  count: number,
  turnId?: string,
): Promise<[Recording, ...Recording[]]> {
  const found: Recording[] = [];
  for await (const recording of context.runtime.trials.recordings(session)) {
    if (found.length === 0 && turnId !== undefined && recording.id !== turnId) continue;
    if (found.push(recording) >= count) break;
  }
  const [first, ...rest] = found;
  if (first) return [first, ...rest];
  const which = turnId === undefined ? "finished turn" : `turn "${turnId}"`;
  throw new OpenClawError(
    "turn_not_found",
    `The session ${session.sessionKey} has no ${which}. \`openclaw why\` lists its turns.`,
  );
}

export async function planReplay(parts: AgentParts, selection: Selection): Promise<Plan> {
  const { context, agent } = parts;
  if (selection.checks) {
    const session = {
      agentId: agent.id,
      sessionId: "checks",
      sessionKey: `agent:${agent.id}:session:checks`,
    };
    return { session, turns: await loadChecks(parts.files, selection.checks) };
  }
  const { last, turnId } = selection;
  const session = await context.runtime.sessions.require(await context.agents.target(selection));
  const recordings = await latestTurns(parts, session, turnId === undefined ? last : 1, turnId);
  return { session, turns: recordings.reverse().map((recording) => ({ recording })) };
}

/** Assumes as many requests as were recorded, and no help from the cache. */
export async function estimateReplay(
  { context, agent }: AgentParts,
  { turns }: Plan,
  name: string | undefined,
): Promise<{ turns: number; tokens: number; usd: number | null; summary: string }> {
  const definition = await context.agents.definition(agent.id);
  const model = (name && definition.resolveModel?.(name)) || definition.model;
  const prompt = estimateRequest(await context.runtime.preview({ agentId: agent.id }));
  let [input, output] = [0, 0];
  for (const { recording } of turns) {
    const { usage, calls, after } = recording;
    const requests = usage.requests || calls.length + 1;
    const guessed = requests * (prompt + estimateTokens(JSON.stringify([after, calls, inputOf(recording)])));
    input += Math.max(guessed, promptTokens(usage));
    output += usage.output || requests * ASSUMED_REPLY_TOKENS;
  }
  const price = await model.price();
  const usd = price ? (input * price.input + output * price.output) / 1e6 : null;
  const cost = formatCost({ cost: usd ?? 0, unpriced: Number(usd === null) });
  const amount = counted(turns.length, "turn");
  const summary = `Replaying ${amount} on ${modelRef(model)} takes about ${(input + output).toLocaleString("en-US")} tokens. Expected cost: ${cost}.`;
  return { turns: turns.length, tokens: input + output, usd, summary };
}

/** Being stopped or reaching a cap ends it early, with the turns that are paid for and the reason in `stopped`. */
export async function runReplay(
  { context }: AgentParts,
  { session, turns }: Plan,
  { model, signal, onTurn }: { model: string | undefined; signal: AbortSignal; onTurn(number: number): void },
): Promise<{ turns: Comparison[]; usage: Totals; stopped?: string }> {
  const compared: Comparison[] = [];
  let usage = NO_TOTALS;
  for (const { recording, failures } of turns) {
    onTurn(compared.length + 1);
    const adapt = failures && ((extensions: readonly Extension[]) => extensions.map(pastFirstRun));
    const replayed = await context.runtime.trials.replay(session, recording, { model, signal, adapt });
    const { error } = replayed;
    usage = addTotals(usage, replayed.usage);
    // A wrong key or a reached cap says nothing about the agent's prose, and would fail every other turn too.
    if (error && usage.output === 0 && compared.length === 0)
      throw new OpenClawError(error.code, error.message);
    if (error && (signal.aborted || error.code === "budget_exceeded")) {
      const stopped = `${turns.length - compared.length} of ${turns.length} not replayed. ${error.message}`;
      return { turns: compared, usage, stopped };
    }
    compared.push({ ...compare(recording, replayed), failures: failures?.(replayed) });
  }
  return { turns: compared, usage };
}

function compare(
  recording: Recording,
  { text, calls, changed, model, usage, error }: Replayed,
): Omit<Comparison, "failures"> {
  const plain = ({ tool, args }: Call): Call => ({ tool, args });
  return {
    id: recording.id,
    input: inputOf(recording),
    before: recording.reply,
    after: text,
    changed,
    calls: { before: recording.calls.map(plain), after: calls.map(plain) },
    divergences: calls.filter(({ recorded }) => !recorded).map(plain),
    model: { before: recording.model, after: model && modelRef(model) },
    usage: { before: recording.usage, after: usage },
    error: error?.message,
  };
}

/** On a fresh machine, as in CI, BOOTSTRAP.md has never run. A check has to give the same result there. */
function pastFirstRun(extension: Extension): Extension {
  const { sections } = extension;
  if (extension.name !== "workspace" || typeof sections !== "function") return extension;
  return {
    ...extension,
    sections: async (scope) => (await sections(scope)).filter(({ file }) => file?.name !== "BOOTSTRAP.md"),
  };
}
