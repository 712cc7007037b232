import { formatCost, type Totals, totalTokens, type UsageDimension } from "@openclaw/core";
import type { Command } from "commander";
import { AGENT_FLAG, action, parseNumber } from "../action.js";
import type { Result } from "../gateway.js";
import { table } from "../terminal/table.js";

const BAR_COLUMNS = 20;

type Report = Result<"usage.report">;

export function define(command: Command): void {
  command
    .option(...AGENT_FLAG)
    .option("--by <what>", "day, agent, session, model or origin; several with commas", "day")
    .option("--days <count>", "how far back to go", parseNumber, 30);
  action<{ agent?: string; by: string; days: number }>(
    command,
    "usage --by model,origin --days 7",
    async ({ gateway, flags }) => {
      const by = flags.by.split(",").map((name) => name.trim()) as UsageDimension[];
      const report = await gateway.request("usage.report", { agentId: flags.agent, by, days: flags.days });
      const body = report.rows.length > 0 ? chart(report, by) : `No requests since ${report.fromDay}.`;
      return { json: report, text: [body, ...report.caps.flatMap(describeCaps)].join("\n") };
    },
  );
}

/** The bars show cost, or tokens when some cost is unknown or all of it is zero. */
function chart({ rows, total }: Report, by: UsageDimension[]): string {
  const byCost = total.cost > 0 && total.unpriced === 0;
  const sizeOf = (sum: Totals): number => (byCost ? sum.cost : totalTokens(sum));
  const largest = Math.max(...rows.map(sizeOf)) || 1;
  const figures = (sum: Report["total"]): (string | number)[] => [
    sum.requests,
    totalTokens(sum) - sum.output,
    sum.output,
    `${Math.round(sum.cacheHitRate * 100)}%`,
    formatCost(sum),
  ];
  return table(
    [...by, "requests", "in", "out", "cached", "cost", byCost ? "by cost" : "by tokens"],
    [
      ...rows.map((row) => [
        ...by.map((name) => row[name]),
        ...figures(row),
        "█".repeat(Math.ceil((BAR_COLUMNS * sizeOf(row)) / largest)),
      ]),
      [...by.map((_, index) => (index === 0 ? "total" : "")), ...figures(total)],
    ],
  );
}

function describeCaps({
  agentId,
  dailyUsd,
  dailyTokens,
  monthlyUsd,
  today,
  month,
}: Report["caps"][number]): string[] {
  const caps = [
    dailyUsd !== undefined && `${formatCost(today)} of $${dailyUsd} today`,
    dailyTokens !== undefined && `${totalTokens(today)} of ${dailyTokens} tokens today`,
    monthlyUsd !== undefined && `${formatCost(month)} of $${monthlyUsd} this month`,
  ].filter(Boolean);
  return caps.length > 0 ? [`Caps of ${agentId}: ${caps.join(", ")}`] : [];
}
