import {
  closeSync,
  existsSync,
  fstatSync,
  lstatSync,
  readFileSync,
  realpathSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, OpenClawError, type WorkspaceFile, type WorkspaceFiles } from "@openclaw/core";
import { decodeText, NOT_UTF8 } from "./disk/decode.js";
import { createFile, flush, isWithin, listNames, replaceFile, storageError } from "./disk/files.js";
import { readChunk } from "./disk/lines.js";

const MAX_BYTES = 2 * 1024 * 1024;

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
 * and would otherwise get any file on the machine into its prompt.
 */
export function diskWorkspace(root: string, linkTargets: readonly string[] = []): DiskWorkspace {
  /** The file as it is really spelt, or where it would be. */
  function locate(name: string): string {
    const exact = join(root, name);
    if (!isWithin(root, exact)) throw new OpenClawError("workspace_file", "it is outside the workspace");
    if (isPresent(exact)) return exact;
    // `memory/` may hold thousands of notes, too many to list on every turn.
    if (name.includes("/"))
      return [name.toLowerCase()].map((other) => join(root, other)).find(isPresent) ?? exact;
    const alike = listNames(root).filter(
      (other) => other.normalize().toLowerCase() === name.normalize().toLowerCase(),
    );
    if (alike.length > 1)
      throw new OpenClawError("workspace_file", `it could be ${alike.join(" or ")}; keep one of them`);
    return join(root, alike[0] ?? name);
  }

  /** Where a path leads, if it may be followed. */
  function follow(path: string): string {
    if (!isPresent(path))
      return isWithin(path, root) ? path : join(follow(dirname(path)), path.slice(dirname(path).length));
    if (!existsSync(path))
      throw new OpenClawError("workspace_file", "it is a link to a file that does not exist");
    const real = realpathSync.native(path);
    if (
      [root, ...linkTargets].some(
        (allowed) => existsSync(allowed) && isWithin(realpathSync.native(allowed), real),
      )
    )
      return real;
    throw new OpenClawError(
      "workspace_file",
      `it is a link to ${real}, outside the workspace; to allow that, add the path to agents.defaults.allowSymlinkTargets`,
    );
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

    async read(name): Promise<WorkspaceFile | undefined> {
      let path = join(root, name);
      try {
        // The usual case, and the one of every turn: a plain file at the top can lead nowhere else.
        const stats = /[\\/]/.test(name) ? undefined : lstatSync(path, { throwIfNoEntry: false });
        if (stats?.isFile()) return { path, text: contentOf(path, stats) };
        path = locate(name);
        return isPresent(path) ? { path, text: contentOf(follow(path)) } : undefined;
      } catch (error) {
        return { path, problem: messageOf(error) };
      }
    },

    async append(name, text) {
      const path = writable(name);
      const file = createFile(path, "a+");
      try {
        const { size } = fstatSync(file);
        const isMidLine = size > 0 && readChunk(file, size - 1, 1).toString() !== "\n";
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

function contentOf(path: string, stats: Stats = statSync(path)): string {
  if (!stats.isFile()) throw new OpenClawError("workspace_file", "it is not a regular file");
  if (stats.size > MAX_BYTES)
    throw new OpenClawError("workspace_file", "it is larger than 2 MiB; shorten it");
  const text = decodeText(readFileSync(path));
  if (text === undefined) throw new OpenClawError("workspace_file", NOT_UTF8);
  return text.replace(/\r\n?/g, "\n").normalize();
}
