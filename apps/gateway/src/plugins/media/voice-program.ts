import { execFile } from "node:child_process";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { OpenClawError } from "@openclaw/core";
import type { Env } from "@openclaw/fs-storage";
import { codeOf, recordOf, tail } from "@openclaw/internal";
import { expandHome } from "@openclaw/internal/disk";
import type { VoiceModel } from "./config.js";

const HARMLESS = /^(PATH|PATHEXT|HOME|USERPROFILE|SYSTEMROOT|TMPDIR|TEMP|LANG|LC_\w+|XDG_CACHE_HOME)$/i;

/** Runs a program on a copy of the recording, with no shell and none of our keys. */
export async function runProgram(
  command: string,
  speech: VoiceModel & { bytes: Uint8Array; name: string; signal: AbortSignal },
  env: Env,
): Promise<string> {
  const { args = [], language = "", prompt = "", bytes, name, signal } = speech;
  const folder = await mkdtemp(join(tmpdir(), "openclaw-voice-"));
  const path = join(folder, name);
  const values = new Map(
    Object.entries({
      AttachmentPath: path,
      MediaPath: path,
      OutputDir: folder,
      OutputBase: join(folder, "audio"),
      Language: language,
      Prompt: prompt,
    }),
  );
  const fill = (arg: string): string =>
    expandHome(arg, env.HOME ?? "~").replace(/\{\{(\w+)\}\}/g, (whole, key) => values.get(key) ?? whole);
  try {
    await writeFile(path, bytes, { mode: 0o600 });
    const running = promisify(execFile)(fill(command), args.map(fill), {
      cwd: folder,
      env: Object.fromEntries(Object.entries(env).filter(([key]) => HARMLESS.test(key))),
      maxBuffer: 5 * 1024 * 1024,
      killSignal: "SIGKILL",
      signal,
    });
    running.child.stdin?.end();
    const { stdout } = await running;
    // Whisper prints timestamps, and writes the plain words to a file.
    const written = (await readdir(folder)).find((file) => file.endsWith(".txt"));
    return written ? await readFile(join(folder, written), "utf8") : stdout;
  } catch (error) {
    const complaint = tail(String(recordOf(error).stderr ?? "").trim(), 300);
    const reason = codeOf(error) === "ENOENT" ? "There is no such program." : `It failed. ${complaint}`;
    throw new OpenClawError("transcription_failed", reason.trim());
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
