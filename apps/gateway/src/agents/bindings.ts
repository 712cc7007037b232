import type { Binding } from "@openclaw/channels/config";
import { OpenClawError } from "@openclaw/core";
import type { ConfigChange } from "@openclaw/fs-storage";

/** Turns `telegram` or `telegram:ops` into new bindings. One that another agent has is reported and left alone. */
export function bind(
  existing: readonly Binding[] | undefined,
  agentId: string,
  specs: readonly string[],
): { changes: ConfigChange[]; report: Record<"added" | "updated" | "skipped" | "conflicts", string[]> } {
  const added: string[] = [];
  const conflicts: string[] = [];
  const fresh: Binding[] = [];
  for (const spec of new Set(specs.map((one) => one.trim().toLowerCase()))) {
    const [, channel, accountId] = /^([a-z]+)(?::([\w*-]+))?$/.exec(spec) ?? [];
    if (!channel)
      throw new OpenClawError(
        "invalid_params",
        `"${spec}" is no binding. Write telegram or telegram:<account>.`,
      );
    const holder = existing?.find(
      ({ match }) =>
        !match.peer &&
        match.channel === channel &&
        (match.accountId ?? "default") === (accountId ?? "default"),
    );
    if (holder) conflicts.push(`${spec} (agent ${holder.agentId})`);
    else {
      added.push(spec);
      fresh.push({ agentId, match: { channel, ...(accountId && { accountId }) } });
    }
  }
  const changes = existing
    ? fresh.map((value, index) => ({ path: ["bindings", existing.length + index], value }))
    : [{ path: ["bindings"], value: fresh }];
  return { changes: fresh.length > 0 ? changes : [], report: { added, updated: [], skipped: [], conflicts } };
}
