import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { OpenClawError } from "@openclaw/core";
import { visible } from "../audit/hidden.js";
import { readArchive } from "../tree/archive.js";
import { MAX_BYTES, unsafe } from "../tree/tree.js";
import { type Fetched, type Network, type Source, withoutPassword } from "./source.js";

const TIMEOUT_MS = 300_000;

/** Fetches one commit into a bare repository and reads it as a tar. With no checkout, no hook or submodule runs. */
export async function fetchGit(
  { url, ref = "HEAD", folder = "" }: Extract<Source, { kind: "git" }>,
  network: Network,
): Promise<Fetched> {
  const scratch = await mkdtemp(join(tmpdir(), "openclaw-skill-"));
  const env = {
    ...network.env,
    GIT_DIR: scratch,
    GIT_TERMINAL_PROMPT: "0",
    GIT_LFS_SKIP_SMUDGE: "1",
    GIT_ALLOW_PROTOCOL: "https:http:ssh:git:file",
  };
  const limits = { signal: network.signal, timeout: TIMEOUT_MS, maxBuffer: MAX_BYTES };
  async function git(...args: string[]): Promise<Buffer> {
    try {
      return (
        await promisify(execFile)("git", args, {
          env: pickForGit(env),
          cwd: scratch,
          encoding: "buffer",
          ...limits,
        })
      ).stdout;
    } catch (error) {
      const { code, stderr } = error as { code?: string; stderr?: Buffer };
      if (code === "ENOENT")
        throw new OpenClawError(
          "skill_git",
          "Installing from a repository needs git. Install it, or use an archive.",
        );
      if (code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") throw unsafe(`it is over ${MAX_BYTES / 2 ** 20} MiB`);
      const said = visible(
        String(stderr ?? "")
          .replaceAll(url, withoutPassword(url))
          .trim()
          .split("\n")[0] || "it was stopped",
      );
      throw new OpenClawError(
        "skill_git",
        `git could not read ${withoutPassword(url)} (${said}). Check the address, the ref and your access.`,
      );
    }
  }
  try {
    network.onProgress?.(`Fetching ${withoutPassword(url)}`);
    await git("init", "--quiet", "--bare", "--template=");
    await git("fetch", "--quiet", "--depth=1", "--no-tags", "--", url, ref);
    const version = String(await git("rev-parse", "FETCH_HEAD^{commit}")).trim();
    return { version, tree: await readArchive(await git("archive", "--format=tar", `${version}:${folder}`)) };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** What git needs to find its config, a proxy and the user's ssh agent. Model keys are none of its business. */
function pickForGit(env: Network["env"]): Network["env"] {
  const needed =
    /^(PATH|HOME|USER|LANG|TMPDIR|DBUS_SESSION_BUS_ADDRESS|(XDG|SSH|SSL|LC)_\w+|GIT_(DIR|TERMINAL_PROMPT|ALLOW_PROTOCOL|ASKPASS|EXEC_PATH|(LFS|SSH|SSL|CONFIG)\w*)|\w+_proxy)$/i;
  return Object.fromEntries(Object.entries(env).filter(([name]) => needed.test(name)));
}
