import type { Binding } from "@openclaw/channels/config";
import { OpenClawError } from "@openclaw/core";
import type { Bound } from "./api.js";

/** Turns `<app>` or `<app>:<account>` into new bindings. One that another agent has is reported and left alone. */
export function bind(
  existing: readonly Binding[] | undefined,
  agentId: string,
  specs: readonly string[],
): Bound {
  const added: string[] = [];
  const skipped: string[] = [];
  const conflicts: string[] = [];
  const fresh: Binding[] = [];
  for (const spec of new Set(specs.map((one) => one.trim().toLowerCase()))) {
    const match = parseBinding(spec);
    const holder = existing?.find((binding) => isFor(binding, match));
    if (holder?.agentId === agentId) skipped.push(spec);
    else if (holder) conflicts.push(`${spec} (agent ${holder.agentId})`);
    else {
      added.push(spec);
      fresh.push({ agentId, match });
    }
  }
  const changes = existing
    ? fresh.map((value, index) => ({ path: ["bindings", existing.length + index], value }))
    : [{ path: ["bindings"], value: fresh }];
  return { changes: fresh.length > 0 ? changes : [], report: { added, updated: [], skipped, conflicts } };
}

export function parseBinding(spec: string): Binding["match"] {
  const [, channel, accountId] = /^([a-z][\w-]*)(?::([\w*-]+))?$/.exec(spec.trim().toLowerCase()) ?? [];
  if (channel) return { channel, ...(accountId && { accountId }) };
  throw new OpenClawError(
    "invalid_params",
    `"${spec}" is no binding. Write a channel's name, or <channel>:<account>.`,
  );
}

/** Whether a binding takes the whole of that bot, and not just one chat. */
export function isFor({ match }: Binding, { channel, accountId = "default" }: Binding["match"]): boolean {
  return (
    !match.peer &&
    match.channel.toLowerCase() === channel &&
    (match.accountId ?? "default").toLowerCase() === accountId
  );
}
