import { leavesWorkOpen } from "@openclaw/internal";
import { messageOf } from "../errors.js";
import type { Extension, Offer } from "../extension.js";
import type { Awaitable, Scope } from "../scope.js";

/**
 * An extension as the runtime uses it: a plain object, even if it was written as a class, whose failures cost
 * only itself. A policy or an interceptor that throws still fails its call, since a broken guard must not let it by.
 */
export function contained(extension: Extension): Extension {
  const { name } = extension;

  async function attempt<T>(what: string, scope: Scope, work: () => Awaitable<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      // Storage that is away is no fault of the extension, and the turn goes on once it is back.
      if (leavesWorkOpen(error)) throw error;
      scope.notify(`The extension "${name}" failed to ${what}: ${messageOf(error)}`);
      return undefined;
    }
  }

  function offer<T>(what: string, given: Offer<T> | undefined): Offer<T> | undefined {
    if (typeof given !== "function") return given;
    return async (scope) =>
      (await attempt(`offer its ${what}`, scope, async () => [
        ...((await given.call(extension, scope)) ?? []),
      ])) ?? [];
  }

  return {
    ...extension,
    name,
    tools: offer("tools", extension.tools),
    sections: offer("part of the prompt", extension.sections),
    commands: offer("commands", extension.commands),
    brief:
      extension.brief &&
      ((inputs, scope) => attempt("prepare the turn", scope, () => extension.brief?.(inputs, scope))),
    beforeReset: extension.beforeReset?.bind(extension),
    revise: extension.revise?.bind(extension),
    policy: extension.policy?.bind(extension),
    intercept: extension.intercept?.bind(extension),
    turnEnded: extension.turnEnded?.bind(extension),
    remember:
      extension.remember &&
      ((facts, scope) => attempt("save what was learnt", scope, () => extension.remember?.(facts, scope))),
    aborted:
      extension.aborted &&
      ((session) => (async () => (await extension.aborted?.(session)) ?? [])().catch(() => [])),
  };
}

/** Stands in for an extension that could not start. It offers nothing, and what it would have guarded stays shut. */
export function unstarted(extension: Extension, error: unknown): Extension {
  const reason = `The extension "${extension.name}" failed to start: ${messageOf(error)}`;
  return {
    name: extension.name,
    sections({ notify }) {
      notify(reason);
      return [];
    },
    policy:
      (extension.policy || extension.intercept || extension.revise) && (() => ({ kind: "deny", reason })),
  };
}
