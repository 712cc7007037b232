import type { CallContext } from "@openclaw/core";
import { realPath } from "@openclaw/internal/disk";
import type { Wanted } from "../access/reach.js";
import { adviceOn } from "../access/wanted.js";
import { zoneAt } from "../access/zones.js";
import type { BuiltinOptions } from "../options.js";
import type { Confined } from "./confine.js";

const BLOCKED = /Read-only file system|Device or resource busy|Operation not permitted|EROFS|EBUSY/;
const EXHAUSTED = /Cannot allocate memory|MemoryError|out of memory|memory exhausted|fork: .*unavailable/i;

/** What the sandbox had to do with a command's outcome, which the program's own words would not say. */
export function explain(
  output: string,
  { paths, wanted }: { paths: readonly string[]; wanted: Wanted },
  { job, frozen, network }: Confined,
  options: BuiltinOptions,
  context: CallContext,
): string[] {
  const notes = [
    ...wanted.folders.map(
      ({ path, mode }) =>
        `${path} is not granted${mode === "write" ? " for writing" : ""}. ${adviceOn(path, options, context)}`,
    ),
    ...wanted.programs.map(
      ({ name }) =>
        `${name} ran without its sign-in. The owner can grant it with \`openclaw access add --program ${name}\`.`,
    ),
    ...(network?.takeRefusals() ?? []),
  ];
  if (BLOCKED.test(output) && wanted.folders.length === 0) {
    const outside = paths.find(
      (path) =>
        /^\/(?!dev\/|usr\/|bin\/)/.test(path) && zoneAt(job.zones, realPath(path))?.access !== "write",
    );
    const [, mentioned] = /(\/[^\s'":]+)['"]?: Read-only/.exec(output) ?? [];
    const path = outside ?? mentioned;
    notes.push(
      frozen && !outside && /\.md\b|skills/i.test(output)
        ? "Since outside text entered this session, commands cannot change instruction files or skills. Use write or edit, and the owner is shown the change."
        : `Commands can write only in the workspace, granted folders and /tmp. ${path ? adviceOn(path, options, context) : ""}`.trim(),
    );
  }
  if (EXHAUSTED.test(output))
    notes.push("The owner can raise a command's limits with sandbox.memoryMb and sandbox.processes.");
  return notes;
}
