import { lstatSync } from "node:fs";
import { resolve } from "node:path";
import { type Author, type Change, summarise } from "@openclaw/changes";
import { ALLOW, type CallContext, messageOf, type Scope, type Verdict } from "@openclaw/core";
import { recordOf } from "@openclaw/internal";
import { expandHome, isWithin, realPath } from "@openclaw/internal/disk";
import { type Footprint, footprintOf } from "@openclaw/internal/shell";
import type { AgentParts } from "../../plugin.js";
import { REACH } from "../tools/api.js";
import { listOf, ON_CHANGE } from "./api.js";
import { nameUnrecorded, recorderOf } from "./recorder.js";

export type EndWatch = (scope: Scope) => Promise<void>;

const NAMED_IN_SUMMARY = 3;
const UNKNOWN: Footprint = {
  programs: [],
  paths: [],
  overwritten: [],
  removed: [],
  kind: "anything",
  writes: true,
};

export async function recordWrite(
  parts: AgentParts,
  path: string,
  author: Author,
  by: Scope,
  change: () => Promise<void>,
): Promise<void> {
  await report(parts, await recorderOf(parts).around(path, author, change), author, by);
}

/** Watches the workspace, the granted folders, and whatever else the call names. */
export async function watch(
  parts: AgentParts,
  args: unknown,
  author: Author,
  context: CallContext,
): Promise<EndWatch> {
  const recorder = recorderOf(parts);
  const { roots, footprint } = await targetsOf(parts, args, context);
  const mayWrite = footprint.kind !== "reads";
  /** The command runs all the same: not being able to undo it is no reason to refuse it. */
  const unwatched = (places: readonly string[]) => (error: unknown) => async (): Promise<Change[]> => {
    context.notify(`What commands change cannot be undone here. ${messageOf(error)}`);
    return mayWrite
      ? recorder.addUnrecorded(author, places, messageOf(error).replace(/\.$/, "")).then(() => [])
      : [];
  };
  const guarded = async (
    places: readonly string[],
    watching: Promise<() => Promise<Change[]>>,
  ): Promise<() => Promise<Change[]>> => {
    const end = await watching.catch(unwatched(places));
    return () => end().catch((error: unknown) => unwatched(places)(error)());
  };
  const ends = [await guarded(["."], recorder.watch(author))];
  if (mayWrite && roots.length > 0)
    ends.push(
      await guarded(
        roots,
        recorder.watchFolders(author, roots, { ...footprint, wantsCopies: footprint.kind === "anything" }),
      ),
    );

  // Only a command with no sandbox can change these.
  const others = [...new Set([...footprint.paths, ...footprint.overwritten, ...footprint.removed])]
    .map((path) => realPath(path.replace(/[\\/][^\\/]*[*?].*/s, "") || path))
    .filter(
      (path) =>
        mayWrite && !/^\/(dev|proc|sys)\/|^\/tmp$/.test(path) && !isWithin(path, parts.context.paths.home),
    )
    .filter((path) => ![recorder.root, ...roots].some((root) => isWithin(root, path)))
    .map((path) => ({ path, stamp: stampOf(path) }));

  return async (scope) => {
    const changed = others.filter(({ path, stamp }) => stampOf(path) !== stamp).map(({ path }) => path);
    let changes = await recorder.addUnrecorded(
      author,
      changed,
      "it is outside the workspace and the granted folders",
    );
    for (const end of ends) changes = changes.concat(await end());
    await report(parts, changes, author, scope);
  };
}

/** Asks before a command destroys files of a granted folder that are too large to keep. */
export async function judgeLoss(parts: AgentParts, args: unknown, context: CallContext): Promise<Verdict> {
  const { roots, footprint } = await targetsOf(parts, args, context);
  if (roots.length === 0) return ALLOW;
  const { tooLarge } = await recorderOf(parts).atRisk(footprint, roots);
  if (tooLarge.length === 0) return ALLOW;
  return {
    kind: "ask",
    question: `This command would destroy more than can be kept for an undo: ${listOf(tooLarge)}. Run it?\n${recordOf(args).command}`,
    hint: "Write to a new name, or move the files aside.",
  };
}

/** One line on what a turn changed. */
export async function sumUp(parts: AgentParts, turnId: string, { notify }: Scope): Promise<void> {
  const files = (await summarise(recorderOf(parts), turnId))?.files ?? [];
  if (files.length === 0) return;
  const { home } = parts.context.paths;
  const named = files
    .slice(0, NAMED_IN_SUMMARY)
    .map(({ path }) => path.replace(`${home}/`, "~/").replace(/\p{C}/gu, "?"));
  const more = files.length > named.length ? ` and ${files.length - named.length} more` : "";
  notify(`📝 Changed ${named.join(", ")}${more}. To take it back: /undo, or \`openclaw undo\`.`);
}

async function targetsOf(
  parts: AgentParts,
  args: unknown,
  context: CallContext,
): Promise<{ roots: string[]; footprint: Footprint }> {
  const { folders = [], cwd = parts.agent.workspace } =
    (await parts.context.find(REACH)?.of(parts, context)) ?? {};
  const { home } = parts.context.paths;
  const { command, workdir = "." } = recordOf(args);
  return {
    roots: folders.filter(({ mode }) => mode === "write").map(({ path }) => path),
    footprint:
      typeof command === "string"
        ? footprintOf(command, { cwd: resolve(cwd, expandHome(String(workdir), home)), home })
        : UNKNOWN,
  };
}

async function report(
  parts: AgentParts,
  changes: readonly Change[],
  { id }: Author,
  by: Scope,
): Promise<void> {
  nameUnrecorded(changes, by);
  const { root } = recorderOf(parts);
  const written = changes
    .filter(({ after }) => after && after.kind !== "folder")
    .map(({ path }) => resolve(root, path));
  for (const listener of written.length > 0 ? parts.context.all(ON_CHANGE) : [])
    await listener(parts, written, by, id);
}

function stampOf(path: string): string {
  try {
    const { ino, ctimeMs } = lstatSync(path);
    return `${ino} ${ctimeMs}`;
  } catch {
    return "";
  }
}
