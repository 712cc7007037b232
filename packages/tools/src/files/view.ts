import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type CallContext, OpenClawError } from "@openclaw/core";
import { expandHome } from "@openclaw/internal/disk";
import { locate } from "../access/paths.js";
import { reachOf } from "../access/reach.js";
import { adviceOn } from "../access/wanted.js";
import { zoneAt, zonesFor } from "../access/zones.js";
import type { BuiltinOptions } from "../options.js";
import { tmpOf } from "../sandbox/scratch.js";
import { diskFiles } from "./disk.js";
import type { Files } from "./files.js";
import { withOwnTmp } from "./scratch-files.js";
import { Versions } from "./versions.js";

const MAX_BYTES = 32 * 1024 * 1024;

/** The disk as one call may see it. */
export interface View {
  files: Files;
  versions: Versions;
  /** The real path for what the model typed, or a refusal. */
  reach(path: string, need: "read" | "write"): Promise<string>;
  /** As `reach` for writing, but a link in the last place stands for itself. */
  reachName(path: string): Promise<string>;
  /** The content at a real path, or undefined when there is no such file. */
  load(real: string): Promise<Uint8Array | undefined>;
  isDailyNote(real: string): Promise<boolean>;
}

export async function openView(options: BuiltinOptions, context: CallContext, tool: string): Promise<View> {
  const { workspace, home, scratchDir, files: disk = diskFiles } = options;
  const { aroundChange = (_path, _context, change) => change() } = options;
  const { global, agent } = options.config;
  const granted = await reachOf(options, context);
  const zones = await zonesFor(options, disk, context, granted);
  const limits = [global, agent].flatMap((config) => [
    config?.fs?.workspaceOnly,
    tool === "apply_patch" && config?.exec?.applyPatch?.workspaceOnly ? true : undefined,
  ]);
  const roams = limits.includes(false) && !limits.includes(true);
  const absolute = (path: string): string => resolve(granted.cwd ?? workspace, expandHome(path, home));
  const tmp =
    process.platform === "linux" && !roams && !options.files && scratchDir && tmpOf(scratchDir, context);
  const { files, isOwn } =
    tmp && existsSync(tmp) ? withOwnTmp(disk, tmp, zones) : { files: disk, isOwn: () => false };

  function check(path: string, real: string, need: "read" | "write"): string {
    const zone = zoneAt(zones, real);
    const access = isOwn(real) ? "write" : zone?.access;
    const refusal = (text: string): OpenClawError => new OpenClawError("path_denied", `${path} ${text}`);
    // The kernel's folders show this process's environment and open files, keys included.
    if (access === "none" || (!access && /^\/(proc|sys|dev)(\/|$)/.test(real)))
      throw refusal("is private and out of reach in this conversation.");
    if (access === "read" && need === "write")
      throw refusal(zone?.isGranted ? `is read-only. ${adviceOn(real, options, context)}` : "is read-only.");
    if (access || roams) return real;
    throw refusal(`leads outside the workspace (${workspace}). ${adviceOn(real, options, context)}`);
  }

  async function change(path: string, content: Uint8Array | undefined): Promise<void> {
    const act = (): Promise<void> => (content ? files.write(path, content) : files.remove(path));
    await options.containment?.allow({ kind: "write", path, content }, context);
    await (isOwn(path) ? act() : aroundChange(path, context, act));
    versions.written(path, content);
  }

  const versions = new Versions(context.seen);
  return {
    versions,
    files: {
      inspect: (path) => files.inspect(path),
      list: (path) => files.list(path),
      read: (path) => files.read(path),
      write: change,
      remove: (path) => change(path, undefined),
    },
    reach: async (path, need) => check(path, await locate(files, absolute(path)), need),
    async reachName(path) {
      const folder = await locate(files, dirname(absolute(path)));
      const named = join(folder, basename(absolute(path)));
      const isLink = (await files.inspect(named))?.kind === "link";
      return check(path, isLink ? named : await locate(files, named), "write");
    },
    async load(real) {
      const entry = await files.inspect(real);
      if (!entry) return undefined;
      if (entry.kind === "folder") throw new OpenClawError("not_a_file", `${real} is a folder. Use ls.`);
      if (entry.kind !== "file") throw new OpenClawError("not_a_file", `${real} is not a regular file.`);
      if (entry.size > MAX_BYTES)
        throw new OpenClawError("file_too_large", `${real} is over 32 MiB. Work on it with exec.`);
      const content = await files.read(real);
      versions.found(real, content);
      return content;
    },
    isDailyNote: async (real) =>
      /^\d{4}-\d\d-\d\d.*\.md$/i.test(basename(real)) &&
      dirname(real).toLowerCase() === (await locate(files, join(workspace, "memory"))).toLowerCase(),
  };
}

export function notFound(path: string): OpenClawError {
  return new OpenClawError("file_not_found", `${path} does not exist.`);
}
