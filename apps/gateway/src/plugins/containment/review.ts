import { resolve } from "node:path";
import { type ShownChange, showChanges } from "@openclaw/changes";
import { isPrivate, OpenClawError, OWNER, type Scope, type Target } from "@openclaw/core";
import { expandHome, readTextFile, realPath } from "@openclaw/internal/disk";
import { listOf, UNDO } from "../undo/api.js";
import type { ContainmentStatus } from "./api.js";
import { type Context, modeOf, type Parts } from "./config.js";
import { questionOn } from "./judge.js";
import { clearMark, liveMarks, type Mark } from "./marks.js";

const NEWEST_SESSIONS = 20;
const SHOWN_FILES = 50;

export async function statusOf(parts: Parts): Promise<ContainmentStatus> {
  const { sessions } = parts.context.runtime;
  const mode = modeOf(parts.settings);
  const newest =
    mode === "off" ? [] : (await sessions.list(parts.agent.id, NEWEST_SESSIONS)).slice(0, NEWEST_SESSIONS);
  const exposed: ContainmentStatus["exposed"] = [];
  for (const session of newest) {
    const exposure = await sessions.inspect(session).then(
      (info) => info.exposure,
      () => undefined,
    );
    if (exposure) exposed.push({ sessionKey: session.sessionKey, ...exposure });
  }
  return { mode, exposed, markedFiles: new Set((await liveMarks(parts)).flatMap(({ paths }) => paths)).size };
}

export async function checkLink(context: Context, target: Target, url: string): Promise<void> {
  const parts = await context.agent(target.agentId);
  if (modeOf(parts.settings) === "off") return;
  const session = await context.runtime.sessions.require(target);
  const { audience = OWNER } = await context.runtime.sessions.inspect(session);
  const scope: Scope = {
    ...session,
    origin: audience,
    timeZone: "local",
    now: () => new Date(),
    notify() {},
  };
  if (await questionOn(parts, { kind: "fetch", url }, scope))
    throw new OpenClawError(
      "not_allowed",
      "This session has read outside text, and the address is not one that it was given.",
    );
}

/** `name` is a turn's id, a file's path or `all`. */
async function selected(parts: Parts, name: string): Promise<Mark[]> {
  const path = realPath(resolve(parts.agent.workspace, expandHome(name, parts.context.paths.home)));
  const marks = (await liveMarks(parts))
    .map((mark) =>
      name === "all" || mark.id === name
        ? mark
        : { ...mark, paths: mark.paths.filter((one) => one === path) },
    )
    .filter(({ paths }) => paths.length > 0);
  if (marks.length > 0 || name === "all") return marks;
  throw new OpenClawError(
    "mark_not_found",
    `Nothing is marked as "${name}". \`openclaw exposure list\` shows what is.`,
  );
}

/** What each turn changed or, once that is no longer kept, the whole file. */
export async function show(parts: Parts, name: string): Promise<ShownChange[]> {
  const recorder = await parts.context.need(UNDO).recorder(parts);
  const shown: ShownChange[] = [];
  for (const { id, paths } of await selected(parts, name)) {
    const { changes = [] } = (await showChanges(recorder, id).catch(() => undefined)) ?? {};
    for (const path of paths.slice(0, SHOWN_FILES)) {
      const change = changes.find((one) => resolve(recorder.root, one.path) === path);
      const file = change ? undefined : readTextFile(path);
      shown.push(
        change ?? {
          path,
          kind: "modified",
          diff: file && "text" in file ? file.text : `It cannot be shown: ${file?.problem}.`,
        },
      );
    }
    if (paths.length > SHOWN_FILES)
      shown.push({
        path: "…",
        kind: "modified",
        diff: `${paths.length - SHOWN_FILES} more files. Name one to see it.\n`,
      });
  }
  return shown;
}

export async function clear(parts: Parts, name: string): Promise<string[]> {
  const marks = await selected(parts, name);
  for (const { id, paths } of marks) {
    const cleared = new Set(paths);
    await clearMark(parts, id, (path) => cleared.has(path));
  }
  return [...new Set(marks.flatMap(({ paths }) => paths))];
}

/** Takes back the whole of each turn. A file that could not be put back stays marked. */
export async function undo(parts: Parts, name: string): Promise<string> {
  const said: string[] = [];
  for (const { id } of await selected(parts, name)) {
    const { restored, text } = await parts.context.need(UNDO).takeBack(parts, id);
    const back = new Set(restored.map((path) => resolve(realPath(parts.agent.workspace), path)));
    await clearMark(parts, id, (path) => back.has(path));
    said.push(text);
  }
  return said.join("\n") || "Nothing is marked.";
}

export async function reviewCommand(parts: Parts, args: string, { origin }: Scope): Promise<string> {
  if (!isPrivate(origin)) return "Marked files are shown in a private chat.";
  const [, verb, name = ""] = /^(show|clear|undo)\s+(.+)$/s.exec(args.trim()) ?? [];
  if (verb === "undo") return undo(parts, name);
  if (verb === "clear")
    return `Cleared: ${listOf(await clear(parts, name)) || "nothing"}. Use /new for a session that is not exposed.`;
  if (verb === "show")
    return (await show(parts, name))
      .map(({ path, diff }) => `${path}\n\n${diff.replace(/^/gm, "    ")}`)
      .join("\n");
  const lines = (await liveMarks(parts)).map(
    ({ id, paths, cause }) => `[${id}] ${listOf(paths)}, after ${cause}`,
  );
  return lines.length > 0
    ? `${lines.join("\n")}\nUse /exposure show, clear or undo, with an id or all.`
    : "Nothing is marked.";
}
