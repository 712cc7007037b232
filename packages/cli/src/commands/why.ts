import { formatCost, type Message, promptTokens } from "@openclaw/core";
import type { Command } from "commander";
import { action, parseNumber } from "../action.js";
import type { Result } from "../gateway.js";
import { paint } from "../terminal/output.js";
import { clip, table } from "../terminal/table.js";
import { type TargetFlags, targetOf, withTargetFlags } from "./shared/target.js";

type Step = Result<"steps.list">["steps"][number];

export function define(command: Command): void {
  withTargetFlags(command)
    .argument("[step]", "show the request of this step; without it, the steps are listed", parseNumber)
    .option("--limit <count>", "list this many; 30 by default", parseNumber);

  action<TargetFlags & { limit?: number }>(command, "why 12", async ({ gateway, args: [step], flags }) => {
    if (step !== undefined) {
      const json = await gateway.request("steps.get", { ...targetOf(flags), number: Number(step) });
      return { json, text: describeRequest(json) };
    }
    const json = await gateway.request("steps.list", { ...targetOf(flags), limit: flags.limit });
    const rows = json.steps.map(({ number, turnId, text, calls, usage, broke }) => [
      number,
      turnId,
      promptTokens(usage),
      usage.cacheRead,
      broke ? "broke" : "",
      clip(calls.length > 0 ? `● ${calls.join(", ")}` : text, 44),
    ]);
    const parts = [
      table(["Step", "Turn", "Sent", "Cached", "Cache", "Reply"], rows),
      ...json.steps.flatMap(describeBreak),
    ];
    return { json, text: rows.length > 0 ? parts.join("\n") : "This session has no steps yet." };
  });
}

function describeBreak({ number, broke }: Step): string[] {
  if (!broke) return [];
  const { reason, lostTokens, lostUsd } = broke;
  const cost = formatCost({ cost: lostUsd ?? 0, unpriced: Number(lostUsd === null) });
  return [
    paint(
      "yellow",
      `! Step ${number}: ${reason}, so about ${lostTokens.toLocaleString("en-US")} tokens missed the cache. Cost: ${cost}.`,
    ),
  ];
}

function describeRequest(step: Result<"steps.get">): string {
  const { system, tools, messages, thinking } = step.request;
  const part = (title: string, body: string): string => `${paint("cyan", `── ${title} ──`)}\n${body}`;
  return [
    `Step ${step.number}, to ${step.model}${thinking ? `, thinking ${thinking}` : ""}`,
    ...(step.exact
      ? []
      : [
          paint(
            "yellow",
            "! Another program made this request, and did not store its system prompt or tools.",
          ),
        ]),
    ...describeBreak(step),
    part("tools", tools.map(({ name }) => name).join(", ")),
    part("system", system),
    ...messages.map((message) => part(message.role, message.content.map(describeBlock).join("\n"))),
    part("it answered", [step.text, ...step.calls.map((name) => `● ${name}`)].filter(Boolean).join("\n")),
  ].join("\n");
}

function describeBlock(block: Message["content"][number]): string {
  if (block.type === "toolCall") return `● ${block.name} ${JSON.stringify(block.arguments)}`;
  if (block.type === "thinking") return paint("dim", block.thinking);
  return block.type === "text" ? block.text : `[${block.mimeType}]`;
}
