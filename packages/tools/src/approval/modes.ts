import type { AgentToolsConfig, ExecConfig } from "../config.js";

export type Outcome = "allow" | "ask" | "deny";

/** What happens to a command that is on the allowlist, and to one that is not. */
export interface Rule {
  listed: Outcome;
  unlisted: Outcome;
}

const MODES = {
  deny: { listed: "deny", unlisted: "deny" },
  allowlist: { listed: "allow", unlisted: "deny" },
  ask: { listed: "allow", unlisted: "ask" },
  always: { listed: "ask", unlisted: "ask" },
  full: { listed: "allow", unlisted: "allow" },
} satisfies Record<string, Rule>;

type Keys = Pick<ExecConfig, "mode" | "security" | "ask">;

/** The strictest of the config and the approvals file. Only the config can lift the asking. */
export function ruleFor(config: AgentToolsConfig, file: Keys, sandboxed: boolean): Rule {
  const configured = [config.global?.exec, config.agent?.exec].flatMap((keys) => rulesIn(keys ?? {}));
  const rules = [
    ...(configured.length > 0 ? configured : [sandboxed ? MODES.full : MODES.ask]),
    ...rulesIn(file),
  ];
  const strictest = (key: keyof Rule): Outcome =>
    (["deny", "ask"] as const).find((outcome) => rules.some((rule) => rule[key] === outcome)) ?? "allow";
  return { listed: strictest("listed"), unlisted: strictest("unlisted") };
}

export function modeName({ listed, unlisted }: Rule): string {
  const [name] =
    Object.entries(MODES).find(([, mode]) => mode.listed === listed && mode.unlisted === unlisted) ?? [];
  return name ?? "allowlist";
}

function rulesIn({ mode, security, ask }: Keys): Rule[] {
  // In `auto` OpenClaw lets a model review first. That is a paid call nobody asked for, so a person decides.
  const rules: Rule[] = mode ? [MODES[mode === "auto" ? "ask" : mode]] : [];
  if (security === "deny") rules.push(MODES.deny);
  else if (ask === "always") rules.push(MODES.always);
  else if (ask === "on-miss" && security !== "full") rules.push(MODES.ask);
  else if (security) rules.push(MODES[security]);
  return rules;
}
