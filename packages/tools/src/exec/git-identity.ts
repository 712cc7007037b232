import { execFile } from "node:child_process";
import { existsSync, lstatSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { BuiltinOptions } from "../options.js";
import { findProgram } from "./find-program.js";

const NAME = ".gitconfig";
/** The rest of a user's config may hold tokens, or name helpers and signing keys that are out of reach. */
const HARMLESS = "^(user\\.(name|email)|init\\.defaultbranch|core\\.(autocrlf|quotepath))$";

/** Gives git the user's name and address, in a session's `/tmp`. Gives the file's name there, if there is any. */
export async function lendGitIdentity(
  tmp: string,
  { home, env }: BuiltinOptions,
): Promise<string | undefined> {
  const file = join(tmp, NAME);
  if (lstatSync(file, { throwIfNoEntry: false })) return NAME;
  const { PATH, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL } = env;
  const usual = [
    join(home, NAME),
    join(XDG_CONFIG_HOME ?? join(home, ".config"), "git/config"),
    GIT_CONFIG_GLOBAL ?? "",
  ];
  const git = usual.some(existsSync) && (await findProgram("git", PATH));
  if (!git) return undefined;
  const { stdout } = await promisify(execFile)(git, ["config", "-z", "--get-regexp", HARMLESS], {
    cwd: "/",
    env: { HOME: home, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL },
  }).catch(() => ({ stdout: "" }));
  const lines = [...stdout.matchAll(/(\w+)\.(\w+)\n([^\0\n]*)\0/g)].map(
    ([, section, key, value]) => `[${section}]\n\t${key} = ${JSON.stringify(value)}\n`,
  );
  try {
    // Commands can write here, and `wx` follows no link that one of them has left.
    writeFileSync(file, lines.join(""), { flag: "wx" });
  } catch {
    // Another command of the session got there first.
  }
  return NAME;
}
