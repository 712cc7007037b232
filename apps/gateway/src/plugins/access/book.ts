import { resolve } from "node:path";
import { OpenClawError, type Records } from "@openclaw/core";
import { digest, valueAt } from "@openclaw/internal";
import { expandHome, realPath } from "@openclaw/internal/disk";
import * as z from "zod";
import type { AgentParts } from "../../plugin.js";
import { type Grant, grantSchema } from "./api.js";

const KEY = "all";
export const grantsSchema = z.array(grantSchema);

function recordsOf({ context, agent }: AgentParts): Records {
  return context.storage.records("grants", agent.id);
}

/** Granting the same thing again changes that grant, and makes no second one. */
function idOf({ kind, target, sessionKey, from }: Omit<Grant, "id">): string {
  return digest(JSON.stringify([kind, target, sessionKey, from])).slice(0, 6);
}

/** Damage grants nothing. `openclaw doctor` names it. */
export async function storedGrants(parts: AgentParts): Promise<Grant[]> {
  return (
    grantsSchema.safeParse(
      await recordsOf(parts)
        .get(KEY)
        .catch(() => []),
    ).data ?? []
  );
}

export async function allGrants(parts: AgentParts): Promise<Grant[]> {
  const { agent, context } = parts;
  const configured = (key: string, mode: Grant["mode"]): Grant[] =>
    (z.array(z.string()).safeParse(valueAt(agent, ["sandbox", key])).data ?? []).map((path) => {
      const target = realPath(resolve(agent.workspace, expandHome(path, context.paths.home)));
      const grant = { kind: "folder", target, mode, from: "config" } as const;
      return { id: idOf(grant), ...grant };
    });
  return [
    ...(await storedGrants(parts)),
    ...configured("writable", "write"),
    ...configured("readable", "read"),
  ];
}

export async function addGrant(parts: AgentParts, grant: Omit<Grant, "id">): Promise<void> {
  const id = idOf(grant);
  const isReplaced = (other: Grant): boolean =>
    other.id === id || (grant.sessionKey !== undefined && other.sessionKey === grant.sessionKey);
  await recordsOf(parts).update(KEY, (stored) => [
    ...grantsSchema.parse(stored ?? []).filter((other) => !isReplaced(other)),
    { id, ...grant },
  ]);
}

export async function removeGrant(parts: AgentParts, name: string): Promise<void> {
  const folder = realPath(resolve(expandHome(name, parts.context.paths.home)));
  const grant = (await allGrants(parts)).find(
    ({ id, target }) => [id, target].includes(name) || (/^[~/]/.test(name) && target === folder),
  );
  if (!grant)
    throw new OpenClawError(
      "grant_not_found",
      `There is no grant "${name}". \`openclaw access list\` shows those that there are.`,
    );
  if (grant.from) {
    const key = grant.mode === "write" ? "writable" : "readable";
    throw new OpenClawError(
      "grant_in_config",
      `${grant.target} is granted by sandbox.${key} in the config. Remove it there.`,
    );
  }
  await recordsOf(parts).update(KEY, (stored) =>
    grantsSchema.parse(stored ?? []).filter(({ id }) => id !== grant.id),
  );
}
