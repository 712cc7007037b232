import { counted } from "@openclaw/internal";
import { contextTokens } from "../compaction/window.js";
import type { Command } from "../extension.js";
import { modelRef } from "../model/model.js";
import { estimateMessages, estimateTokens, promptTokens } from "../model/tokens.js";
import { previewPrompt } from "../prompt/preview.js";
import type { Engine } from "../runtime/engine.js";
import type { Scope } from "../scope.js";
import { localDay } from "../time.js";
import { modelChain } from "../turn/models.js";
import { formatCost, type Totals } from "../usage/totals.js";
import { targetOf } from "./controls.js";

/** The slash commands that only describe a session. None of them calls a model. */
export function reportCommands(engine: Engine): Command[] {
  const report = (
    name: string,
    description: string,
    lines: (engine: Engine, scope: Scope) => Promise<string[]>,
  ): Command => ({
    name,
    description,
    run: async (_, scope) => ({ reply: (await lines(engine, scope)).join("\n") }),
  });
  return [
    report("status", "Show the session, its model and how full its context is", status),
    report("context", "Show what the context is made of", context),
    report("usage", "Show tokens and cost, against the caps", usage),
    report("tools", "List the tools that the agent has here", tools),
  ];
}

async function status({ lanes, services }: Engine, scope: Scope): Promise<string[]> {
  const state = await lanes.peek(scope);
  const agent = await services.agent(scope.agentId);
  const [model] = modelChain(agent, state);
  const used = state.prompt ? contextTokens(state) : 0;
  const activity = lanes.active(scope)?.running ? "running" : state.turn ? "a turn is unfinished" : "idle";
  return [
    `Session: ${scope.sessionKey} (${scope.sessionId})`,
    `Model: ${modelRef(model)}, thinking ${state.settings.thinking ?? agent.thinking ?? "default"}`,
    `Context: ${used} of ${model.contextWindow} tokens (${Math.round((100 * used) / model.contextWindow)}%), ${state.compactions} compactions`,
    `Queue: ${activity}, ${state.queue.length} waiting`,
    `Spent: ${describe(state.totals)}`,
    ...(state.exposure ? [`Exposed to outside text by ${state.exposure.cause}, until /new`] : []),
  ];
}

async function context(engine: Engine, scope: Scope): Promise<string[]> {
  const { system, tools, messages, files } = await previewPrompt(engine, targetOf(scope), scope.origin);
  return [
    `System prompt: ${estimateTokens(system)} tokens`,
    ...files.map(
      ({ name, status, tokens, reason }) =>
        `- ${name}: ${status}, ${tokens} tokens${reason ? ` (${reason})` : ""}`,
    ),
    `Tools: ${estimateTokens(JSON.stringify(tools))} tokens in ${counted(tools.length, "tool")}`,
    `History: ${estimateMessages(messages)} tokens in ${counted(messages.length, "message")}`,
  ];
}

async function usage({ lanes, services }: Engine, scope: Scope): Promise<string[]> {
  const day = localDay(scope.now().getTime(), scope.timeZone);
  const { budget = {} } = await services.agent(scope.agentId);
  const caps = Object.entries(budget).flatMap(([name, limit]) =>
    limit === undefined ? [] : `${name} ${limit}`,
  );
  return [
    `This session: ${describe((await lanes.peek(scope)).totals)}`,
    `Today: ${describe(await services.ledger.totals(scope.agentId, day))}`,
    `This month: ${describe(await services.ledger.totals(scope.agentId, day.slice(0, 7)))}`,
    `Caps: ${caps.join(", ") || "none"}`,
  ];
}

async function tools(engine: Engine, scope: Scope): Promise<string[]> {
  const preview = await previewPrompt(engine, targetOf(scope), scope.origin);
  return [preview.tools.map(({ name }) => name).join(", ") || "No tools."];
}

function describe(totals: Totals): string {
  return `${counted(totals.requests, "request")}, ${promptTokens(totals)} tokens in, ${totals.output} out, cost ${formatCost(totals)}`;
}
