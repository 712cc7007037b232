import { mkdirSync, readdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { isPrivate, type Scope } from "@openclaw/core";
import { digest } from "@openclaw/internal";
import { isWithin, realPath } from "@openclaw/internal/disk";
import { type Zone, zoneAt } from "../access/zones.js";
import type { Job } from "./executor.js";

export const TEMPORARY = ["/tmp", "/var/tmp"];
/** Where package managers and compilers expect to be able to write. */
const CACHES = [
  ".cache",
  ".npm",
  ".yarn",
  ".bun/install",
  ".cargo/registry",
  ".cargo/git",
  "go/pkg",
  ".gradle",
  ".m2",
];
const KEEP_MS = 7 * 86_400_000;

/** The real folder that a session's commands see as `/tmp`. It exists once one of them has run in a sandbox. */
export function tmpOf(scratchDir: string, { sessionId }: Scope): string {
  return join(realPath(scratchDir), "sessions", digest(sessionId), "tmp");
}

/** Caches are shared by the owner's own conversations. One that others can read has its own. */
export function openScratch(scratchDir: string, scope: Scope): NonNullable<Job["scratch"]> {
  const tmp = tmpOf(scratchDir, scope);
  const session = join(tmp, "..");
  const isNew = mkdirSync(tmp, { recursive: true, mode: 0o700 }) !== undefined;
  utimesSync(session, new Date(), new Date());
  if (isNew) removeOld(join(session, ".."));
  return { tmp, caches: join(isPrivate(scope.origin) ? realPath(scratchDir) : session, "caches") };
}

function removeOld(sessions: string): void {
  for (const name of readdirSync(sessions)) {
    try {
      if (statSync(join(sessions, name)).mtimeMs < Date.now() - KEEP_MS)
        rmSync(join(sessions, name), { recursive: true });
    } catch {
      // A command may leave what cannot be removed, and that must not keep the next one from running.
    }
  }
}

/** Puts a job's own folders at `/tmp` and at the caches of its home. */
export function withScratch(layout: readonly Zone[], job: Job): Zone[] {
  const home = realPath(job.env.HOME ?? "/");
  const isCovered = (path: string): boolean =>
    layout.some((zone) => zone.path === path && zone.access === "none");
  const { tmp, caches } = job.scratch ?? {};
  const own = (path: string, source: string): Zone => {
    mkdirSync(source, { recursive: true, mode: 0o700 });
    return { path, source, access: "write" };
  };
  const cached = CACHES.flatMap((name) => {
    const path = join(home, name);
    const isFree = caches && isCovered(home) && !zoneAt(job.zones, path);
    return isFree ? own(path, join(caches, name.replace("/", "-"))) : [];
  });
  // What really lies in /tmp, such as a workspace, gets a read-only folder around it, so that no write there is lost.
  const around = TEMPORARY.flatMap((folder) =>
    layout
      .filter(({ path }) => path !== folder && isWithin(folder, path))
      .map(({ path }) => join(folder, relative(folder, path).split(sep)[0] ?? "")),
  ).filter((path) => !layout.some((zone) => zone.path === path));
  return [
    ...layout.map((zone) =>
      tmp && TEMPORARY.includes(zone.path) && isCovered(zone.path) ? own(zone.path, tmp) : zone,
    ),
    ...[...new Set(around)].map((path): Zone => ({ path, access: "none" })),
    ...cached,
  ].sort((a, b) => a.path.length - b.path.length);
}
