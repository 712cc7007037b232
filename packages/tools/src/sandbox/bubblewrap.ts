import { stat } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { isWithin } from "@openclaw/internal/disk";
import type { Zone } from "../access/zones.js";
import type { Executor, Job } from "./executor.js";
import { startGroup } from "./host.js";
import { layoutOf } from "./layout.js";
import { TEMPORARY, withScratch } from "./scratch.js";

/** Root keeps its capabilities unless they are dropped, and could then unmount what hides a folder. */
const ISOLATION = ["--unshare-all", "--die-with-parent", "--cap-drop", "ALL"];
const SYSTEM = ["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"];

export function bubblewrap(program: string): Executor {
  return {
    sandbox: "bubblewrap",
    async start(job) {
      const network = job.network ? ["--share-net"] : [];
      const setup = [...ISOLATION, ...network, ...SYSTEM, ...(await mounts(job)), "--chdir", job.cwd];
      const env = { ...job.env, TMPDIR: "/tmp" };
      const [first = program, ...rest] = [...((job.network && job.proxy?.enter) || []), program];
      return startGroup({ ...job, env, cwd: "/", argv: [first, ...rest, ...setup, "--", ...job.argv] });
    },
  };
}

async function mounts(job: Job): Promise<string[]> {
  const standIns = Object.entries({ ...(job.standIn && { [job.workspace]: job.standIn }), ...job.standIns });
  function source(path: string): string {
    const [root, copy] = standIns.find(([folder]) => isWithin(folder, path)) ?? [];
    return root && copy ? join(copy, relative(root, path)) : path;
  }
  const mounted: Zone[] = [];
  const args: string[] = [];
  const sealed: string[] = [];

  for (const zone of withScratch(await layoutOf(job), job)) {
    const { path, access } = zone;
    const outer = mounted.findLast((other) => isWithin(other.path, path));
    const from = zone.source ?? source(path);
    const stats = await stat(from).catch(() => undefined);
    if (!stats || (access === "none" && outer?.access === "none" && !TEMPORARY.includes(outer.path)))
      continue;

    // A mount point cannot be renamed. Otherwise moving a parent would uncover the path for the next command.
    for (const folder of outer?.access === "write" ? between(outer.path, path) : []) {
      args.push("--bind", source(folder), folder);
      mounted.push({ path: folder, access: "write" });
    }
    if (access !== "none") args.push(access === "write" ? "--bind" : "--ro-bind", from, path);
    else if (!stats.isDirectory()) args.push("--ro-bind", "/dev/null", path);
    else {
      args.push("--tmpfs", path);
      // A write that succeeds and then vanishes would pass for a saved file.
      if (!TEMPORARY.includes(path)) sealed.push("--remount-ro", path);
    }
    mounted.push(zone);
  }
  return [...args, ...aliases(mounted), ...sealed];
}

/** Puts back the links that covering a folder took away, so the paths in the prompt work in a command. */
function aliases(mounted: readonly Zone[]): string[] {
  const links = new Map<string, string>();
  const byDepth = mounted.toSorted((a, b) => (a.alias ?? "").length - (b.alias ?? "").length);
  for (const { path, alias } of byDepth) {
    if (!alias || [...links.keys()].some((other) => isWithin(other, alias))) continue;
    if (mounted.findLast((zone) => isWithin(zone.path, alias))?.access === "none") links.set(alias, path);
  }
  return [...links].flatMap(([alias, path]) => (alias === path ? [] : ["--symlink", path, alias]));
}

/** The folders strictly between two nested paths, outermost first. */
function between(outer: string, inner: string): string[] {
  const parent = dirname(inner);
  return parent.length > outer.length ? [...between(outer, parent), parent] : [];
}
