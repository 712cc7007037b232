import { closeSync, existsSync, fstatSync, lstatSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isPrivate, messageOf, OpenClawError, type WorkspaceFile, type WorkspaceFiles } from "@openclaw/core";
import { foldName, tidyText } from "@openclaw/internal";
import { isWithin, readTextFile, realPath, storedPath } from "@openclaw/internal/disk";
import { createFile, flush, replaceFile, storageError } from "./disk/files.js";

/** Every turn looks for these. `memory/` may hold thousands of notes, too many to list whenever one is missing. */
const USUAL_NOTE = /^memory\/(MEMORY\.md|[\d-]{10}\.md)$/;

export interface DiskWorkspace extends WorkspaceFiles {
  append(name: string, text: string): Promise<void>;
  /** The real path that a write to this name would go to. */
  pathOf(name: string): string;
  /** Replaces a file, or makes it. */
  write(name: string, text: string): Promise<void>;
  /** Makes a file unless there is one of that name, in any letter case. Gives whether it did. */
  create(name: string, text: string): Promise<boolean>;
}

/**
 * A workspace directory. Links may lead out of it only to `linkTargets`: the agent can make links too,
 * and would otherwise get any file on the machine into its prompt. Nor may they lead to a `hidden` path
 * that lies inside the workspace or a target, as the state directory does when the workspace is the home.
 */
export function diskWorkspace(
  root: string,
  linkTargets: readonly string[] = [],
  hidden: readonly string[] = [],
): DiskWorkspace {
  /** The file as it is really spelt, or where it would be. */
  function locate(name: string): string {
    if (!isWithin(root, join(root, name)))
      throw new OpenClawError("workspace_file", "it is outside the workspace");
    const [, usual] = USUAL_NOTE.exec(name) ?? [];
    if (!usual) return storedPath(root, name);
    const folder = storedPath(root, "memory");
    return (
      [usual, usual.toLowerCase()].map((other) => join(folder, other)).find(isPresent) ?? join(folder, usual)
    );
  }

  /** Where a path leads, if it may be followed. */
  function follow(path: string): string {
    if (!isPresent(path))
      return isWithin(path, root) ? path : join(follow(dirname(path)), path.slice(dirname(path).length));
    if (!existsSync(path))
      throw new OpenClawError("workspace_file", "it is a link to a file that does not exist");
    const real = realPath(path);
    const allowed = [root, ...linkTargets].map(realPath).filter((place) => isWithin(place, real));
    if (allowed.length === 0)
      throw new OpenClawError(
        "workspace_file",
        `it is a link to ${real}, outside the workspace; to allow that, add the path to agents.defaults.allowSymlinkTargets`,
      );
    const innermost = Math.max(...allowed.map(({ length }) => length));
    const covers = (place: string): boolean =>
      place.length > innermost && isWithin(foldName(place), foldName(real));
    if (!hidden.map(realPath).some(covers)) return real;
    throw new OpenClawError("workspace_file", `it leads to ${real}, which is private`);
  }

  function isMemory(real: string): boolean {
    return ["MEMORY.md", "memory"].some((name) => isWithin(realPath(locate(name)), real));
  }

  function writable(name: string): string {
    try {
      return follow(locate(name));
    } catch (error) {
      throw new OpenClawError("workspace_file", `Cannot write ${name}: ${messageOf(error)}.`, {
        cause: error,
      });
    }
  }

  return {
    root,
    pathOf: writable,
    write: async (name, text) => replaceFile(writable(name), text),

    async read(name, reader): Promise<WorkspaceFile | undefined> {
      let path = join(root, name);
      try {
        // The usual case, and the one of every turn: a plain file at the top can lead nowhere else.
        if (!/[\\/]/.test(name) && lstatSync(path, { throwIfNoEntry: false })?.isFile())
          return contentOf(path, path);
        path = locate(name);
        if (!isPresent(path)) return undefined;
        const real = follow(path);
        if (reader && !isPrivate(reader) && isMemory(real))
          return { path, problem: "it leads to memory, which stays private" };
        return contentOf(path, real);
      } catch (error) {
        return { path, problem: messageOf(error) };
      }
    },

    async append(name, text) {
      const path = writable(name);
      // Adding UTF-8 to a file in another encoding would leave it readable in neither.
      const before = readTextFile(path, Infinity);
      if (before && "problem" in before)
        throw new OpenClawError("workspace_file", `Cannot add to ${name}: ${before.problem}.`);
      const file = createFile(path, "a+");
      try {
        const isMidLine = before !== undefined && before.text !== "" && !before.text.endsWith("\n");
        writeFileSync(file, isMidLine ? `\n${text}` : text);
        await flush(file);
      } catch (error) {
        throw storageError(error, path);
      } finally {
        closeSync(file);
      }
    },

    async create(name, text) {
      if ((await this.read(name)) !== undefined) return false;
      const file = createFile(join(root, name), "a");
      try {
        // Another process may be setting up the same workspace.
        if (fstatSync(file).size > 0) return false;
        writeFileSync(file, text);
        return true;
      } finally {
        closeSync(file);
      }
    },
  };
}

function isPresent(path: string): boolean {
  return existsSync(dirname(path)) && lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function contentOf(path: string, real: string): WorkspaceFile | undefined {
  const file = readTextFile(real);
  return file && ("text" in file ? { path, text: tidyText(file.text) } : { path, problem: file.problem });
}
