import { formatCost } from "@openclaw/core";
import { counted } from "@openclaw/internal";
import type { Command } from "commander";
import { action, tolerate } from "../action.js";
import type { Result } from "../gateway.js";
import { paint } from "../terminal/output.js";
import { warnOfUnmigrated } from "./shared/config-warnings.js";

export function define(command: Command): void {
  action(tolerate(command, "--all", "--deep", "--usage"), "status", async ({ gateway }) => {
    const status = await gateway.request("status", {});
    await warnOfUnmigrated(gateway);
    const lines = [
      `State:  ${status.stateDir}`,
      `Config: ${status.configFile}`,
      ...(status.database ? [describeDatabase(status.database)] : []),
      ...status.warnings.map(({ path, message }) => paint("yellow", `! ${path}: ${message}`)),
      ...status.agents.flatMap((agent) => ["", ...describeAgent(agent, agent.id === status.defaultAgentId)]),
    ];
    return { json: status, text: lines.join("\n") };
  });
}

function describeDatabase({ place, others }: { place: string; others: number }): string {
  return `Store:  PostgreSQL at ${place}, shared with ${counted(others, "other process", "other processes")}`;
}

function describeAgent(agent: Result<"status">["agents"][number], isDefault: boolean): string[] {
  const {
    id,
    name,
    model,
    workspace,
    movedFrom,
    files,
    sessions,
    unfinished,
    protection,
    today,
    budget = {},
  } = agent;
  const caps = Object.entries(budget).map(([cap, limit]) => `${cap} ${limit}`);
  const offline = model.primary.startsWith("offline/") ? " (no language model; run `openclaw onboard`)" : "";
  return [
    paint("bold", `Agent ${id}${name ? ` (${name})` : ""}${isDefault ? ", the default" : ""}`),
    `  Model:      ${[model.primary, ...model.fallbacks].join(", then ")}${offline}`,
    `  Workspace:  ${workspace}${movedFrom ? ` (the config says ${movedFrom}, which does not exist)` : ""}`,
    `  Files:      ${files.flatMap((file) => (file.chars > 0 ? file.name : [])).join(", ") || "none"}`,
    ...files.flatMap((file) =>
      file.reason ? `              ${file.name} is ${file.status}: ${file.reason}` : [],
    ),
    `  Sessions:   ${sessions}${unfinished > 0 ? `, of which ${unfinished} will resume an interrupted turn` : ""}`,
    `  Protection: ${protection.summary}`,
    ...describeReach(agent),
    `  Today:      ${counted(today.requests, "request")}, cost ${formatCost(today)}; caps: ${caps.join(", ") || "none"}`,
  ];
}

function describeReach({ grants = [], containment }: Result<"status">["agents"][number]): string[] {
  const granted = grants.map(({ kind, target, mode }) =>
    kind === "folder" ? `${target} (${mode})` : `${kind} ${target}`,
  );
  const { mode, exposed = [], markedFiles = 0 } = containment ?? {};
  const marked = markedFiles > 0 ? `; ${counted(markedFiles, "marked file")}, see \`openclaw exposure\`` : "";
  const advice = mode === "off" ? "; turn it on with `openclaw config set security.containment on`" : marked;
  return [
    `  Grants:     ${granted.join(", ") || "none"}`,
    ...(mode ? [`  Containment: ${mode}${advice}`] : []),
    ...exposed.map(({ sessionKey, cause }) => `              ${sessionKey} is exposed by ${cause}`),
  ];
}
