import { realpath } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { expandHome, isWithin } from "@openclaw/internal/disk";
import picomatch from "picomatch";
import { searchPath } from "../exec/environment.js";
import { findProgram } from "../exec/find-program.js";
import type { ExecArgs } from "../exec/tools.js";
import { usesCmd } from "../exec/windows.js";
import type { BuiltinOptions } from "../options.js";
import type { AllowlistEntry } from "./allowlist.js";
import { type Invocation, invocationsOf } from "./parse-command.js";

/** The shell runs these itself, whatever PATH holds, and they can set variables or evaluate their arguments. */
const BUILTINS = new Set(
  `. : [ alias bg bind break builtin caller command compgen complete compopt continue declare dirs disown enable
  eval exec exit export fc fg getopts hash help history jobs let local logout mapfile popd printf pushd read
  readarray readonly return set shift shopt source suspend test times trap type typeset ulimit umask unalias
  unset wait`.split(/\s+/),
);

/** These run whatever their arguments say, so allowing one for good would allow everything. */
const LAUNCHERS = new RegExp(
  `^(${[
    "(ba|da|z|k|c|tc|fi)?sh|busybox|env|sudo|doas|su|xargs|nohup|nice|time|timeout|watch|setsid|stdbuf|flock|script",
    "python|node|deno|bun|ruby|perl|php|lua|java|osascript|[gm]?awk|sed|find|tar|rsync|ssh|git|make|docker|tmux|vim?",
    "npm|npx|pnpm|yarn|bunx|uvx?|pipx?|cargo|go",
  ].join("|")})[\\d.]*$`,
);

interface Program extends Invocation {
  path: string;
  real: string;
}

export interface Match {
  listed: boolean;
  /** The narrowest entries that would list the command. */
  missing: AllowlistEntry[];
}

export async function matchAllowlist(
  args: ExecArgs,
  entries: readonly AllowlistEntry[],
  options: BuiltinOptions,
): Promise<Match> {
  // Variables such as GIT_SSH_COMMAND or NODE_OPTIONS make a listed program run other code.
  if (Object.keys(args.env ?? {}).length > 0) return { listed: false, missing: [] };
  const cwd = resolve(options.workspace, expandHome(args.workdir ?? ".", options.home));
  const moved = cwd === resolve(options.workspace) ? "" : `cd ${JSON.stringify(cwd)} && `;
  const whole = {
    pattern: `=${moved}${args.command}${args.background || args.pty ? " # open to input" : ""}`,
  };
  if (entries.some((entry) => entry.pattern === whole.pattern)) return { listed: true, missing: [] };

  const programs = await programsOf(args.command, cwd, options);
  if (!programs) return { listed: false, missing: [whole] };
  const unlisted = programs.filter(
    (program) => !entries.some((entry) => covers(entry, program, options.home)),
  );
  const workspace = await realpath(options.workspace);
  const openEnded = ({ path, real }: Program): boolean =>
    [path, real].some(
      (file) => LAUNCHERS.test(basename(file)) || isWithin(workspace, file) || /[^\w./@ -]/.test(file),
    );
  const paths = [...new Set(unlisted.map(({ path }) => path))];
  return {
    listed: unlisted.length === 0,
    missing: unlisted.some(openEnded) ? [whole] : paths.map((pattern) => ({ pattern })),
  };
}

async function programsOf(
  command: string,
  cwd: string,
  options: BuiltinOptions,
): Promise<Program[] | undefined> {
  // cmd.exe reads quotes and escapes in its own way, so only a whole line can be listed for it.
  const invocations = usesCmd(options.env) ? undefined : invocationsOf(command);
  if (!invocations) return undefined;
  const moves = invocations.some(({ name }) => name === "cd");
  const programs: Program[] = [];
  for (const invocation of invocations.filter(({ name }) => name !== "cd")) {
    const name = expandHome(invocation.name, options.home);
    // After `cd`, or through `..` and a link, a path may not lead where it seems to.
    const unsure = /^~|(^|\/)\.\.\//.test(name) || (moves && name.indexOf("/") > 0);
    if (unsure || BUILTINS.has(name)) return undefined;
    const path = name.includes("/") ? resolve(cwd, name) : await findProgram(name, searchPath(options));
    const real = path && (await realpath(path).catch(() => undefined));
    if (!path || !real) return undefined;
    programs.push({ ...invocation, path, real });
  }
  return programs;
}

function covers({ pattern, argPattern }: AllowlistEntry, program: Program, home: string): boolean {
  if (pattern === "" || pattern.startsWith("=")) return false;
  const matches = picomatch(expandHome(pattern, home), { dot: true, nonegate: true });
  const named = pattern.includes("/")
    ? matches(program.path) || matches(program.real)
    : pattern === "*" || (!program.name.includes("/") && matches(program.name));
  if (!named || argPattern === undefined) return named;
  return program.args !== undefined && new RegExp(argPattern).test(program.args.join(" "));
}
