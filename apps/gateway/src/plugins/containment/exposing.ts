import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { type CallContext, isPrivate, localDay, type Scope, type ToolResult } from "@openclaw/core";
import { foldName, recordOf } from "@openclaw/internal";
import { isWithin, realPath } from "@openclaw/internal/disk";
import type { Parts } from "./config.js";
import { instructionsOf, instructs } from "./instructions.js";
import { isApproved } from "./judge.js";
import { addMark, type Mark, marksOf } from "./marks.js";

const DAY_MS = 86_400_000;

/** Marks what an exposed session has written, unless the owner was shown the change. */
export async function markWritten(
  parts: Parts,
  paths: readonly string[],
  by: Scope,
  setId: string,
  cause: string,
): Promise<void> {
  const instructions = await instructionsOf(parts, by);
  const unseen = paths.filter((path) => !(isApproved(path, by) && instructs(instructions, path, parts)));
  if (unseen.length > 0) await addMark(parts, setId, unseen, by, cause);
}

/** Exposes a session whose prompt holds a marked file: an instruction, a skill or one of the latest notes. */
export async function exposeByPrompt(parts: Parts, marks: readonly Mark[], scope: Scope): Promise<void> {
  const instructions = await instructionsOf(parts, scope);
  const hasNotes = isPrivate(scope.origin) && scope.origin.source === "user";
  const days = hasNotes
    ? [0, DAY_MS].map((ago) => localDay(scope.now().getTime() - ago, scope.timeZone))
    : [];
  const notes = days.map((day) => join(realPath(parts.agent.workspace), "memory", `${day}.md`));
  const shown = [...instructions, ...notes];
  const stems = shown.flatMap((path) => [path, realPath(path)]).map(foldName);
  await exposeByFile(
    parts,
    marks,
    (path) => stems.some((stem) => foldName(path).startsWith(stem)) && instructs(shown, path, parts),
    scope,
  );
}

/** Exposes a session that a tool has shown a marked file, or part of an exposed session. Results name those in `details`. */
export async function exposeByResult(
  parts: Parts,
  { details }: ToolResult,
  args: unknown,
  context: CallContext,
): Promise<void> {
  const { seen, results, path } = recordOf(details);
  const hits = [
    path,
    recordOf(args).path,
    ...(Array.isArray(results) ? results.map((hit) => recordOf(hit).path) : []),
  ];
  const named = hits.filter((hit) => typeof hit === "string");
  for (const [, sessionId = ""] of named.flatMap((hit) => [...hit.matchAll(/^sessions\/(.+)\.jsonl$/g)])) {
    const session = await parts.context.runtime.sessions.find({ agentId: context.agentId, sessionId });
    const { exposure } = session ? await parts.context.runtime.sessions.inspect(session) : {};
    if (exposure) return context.expose?.(exposure.cause);
  }
  const read = new Set(
    [
      ...Object.keys(recordOf(seen)),
      ...named.map((name) => realPath(resolve(parts.agent.workspace, name))),
    ].map(foldName),
  );
  if (read.size > 0)
    await exposeByFile(parts, await marksOf(parts), (marked) => read.has(foldName(marked)), context);
}

async function exposeByFile(
  { agent }: Parts,
  marks: readonly Mark[],
  isShown: (path: string) => boolean,
  scope: Scope,
): Promise<void> {
  for (const { paths, cause } of marks) {
    const path = paths.find((one) => isShown(one) && existsSync(one));
    if (!path) continue;
    const workspace = realPath(agent.workspace);
    const name = isWithin(workspace, path) ? relative(workspace, path) : path;
    scope.notify(
      `${name} was written after reading outside text, so this session asks before it sends anything away. To review and clear it: /exposure, or \`openclaw exposure\`.`,
    );
    return scope.expose?.(`${name}, written after ${cause.replace(/^.*, written after /, "")}`);
  }
}
