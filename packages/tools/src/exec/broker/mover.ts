import { lstatSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { shellWord } from "@openclaw/internal";
import { isWithin, realPath } from "@openclaw/internal/disk";
import { type Zone, zoneAt } from "../../access/zones.js";
import { renameOnDisk } from "../../files/disk.js";
import { type Errand, frame, type Request } from "./broker.js";

const DECLINED = 99;

/**
 * Each folder is a mount of its own in the sandbox, so `mv` from one to another would copy. This renames from outside
 * instead. One small file is quicker to copy than to hand over, and whatever is unusual is left to the real `mv`.
 */
export function mover(zones: readonly Zone[], realMv: string): Errand {
  const mv = `exec ${shellWord(realMv)} "$@"`;
  return {
    name: "mv",
    script: (call) => `large() {
  [ $# -gt 8 ] && return 0
  while [ $# -gt 1 ]; do
    case $1 in -*) ;; *) [ -n "$(find "$1" -prune '(' -type d -o -size +2048 ')' 2>/dev/null)" ] && return 0 ;; esac
    shift
  done
  return 1
}
large "$@" || ${mv}
${call("none")}
code=$?
[ $code = ${DECLINED} ] || exit $code
${mv}`,
    async serve(request, link) {
      const moves = movesOf(request, zones);
      for (const [index, [from, to]] of moves.entries()) {
        try {
          await renameOnDisk(from, to);
        } catch (error) {
          if (index === 0) return DECLINED;
          throw error;
        }
        if (request.args.includes("-v")) link.write(frame("stdout", `renamed '${from}' -> '${to}'\n`));
      }
      return moves.length > 0 ? 0 : DECLINED;
    },
  };
}

/** Empty unless every move is a plain one, to a free name, that the command could have made itself. */
function movesOf({ args, cwd }: Request, zones: readonly Zone[]): [from: string, to: string][] {
  const words = args.filter((arg) => !/^(-[fnv]|--)$/.test(arg));
  const last = words.pop() ?? "";
  if ([...words, last].some((word) => /^-|(^|\/)\.\.?\/*$|[^./][^/]*\/\.\.\//.test(word))) return [];
  const statsOf = (path: string): ReturnType<typeof lstatSync> => lstatSync(path, { throwIfNoEntry: false });
  const named = (word: string): string => join(realPath(dirname(resolve(cwd, word))), basename(word));
  const folder = realPath(resolve(cwd, last));
  const isInto = statsOf(folder)?.isDirectory();
  if (!isInto && (words.length !== 1 || last.endsWith("/"))) return [];
  const moves = words.map((word): [string, string] => [
    named(word),
    isInto ? join(folder, basename(word)) : named(last),
  ]);
  const isFree = (path: string): boolean =>
    zoneAt(zones, path)?.access === "write" &&
    !zones.some((zone) => isWithin(path.toLowerCase(), zone.path.toLowerCase()));
  const isPlain = ([from, to]: [string, string]): boolean =>
    isFree(from) &&
    isFree(to) &&
    !statsOf(to) &&
    statsOf(from)?.dev === (statsOf(dirname(to))?.dev ?? Number.NaN);
  return moves.every(isPlain) && new Set(moves.map(([, to]) => to)).size === moves.length ? moves : [];
}
