import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** `OPENCLAW_TEST_BIN` names another build, in order to record what a release does. */
export const BIN =
  process.env.OPENCLAW_TEST_BIN ??
  fileURLToPath(new URL("../../../../packages/cli/dist/openclaw.js", import.meta.url));

/** Root may write anywhere, unless it gives that right up. */
const OBEY_MODES = process.getuid?.() === 0 ? ["setpriv", "--bounding-set", "-dac_override"] : [];

/** An empty home directory in which the built CLI runs. Paths given to it are relative to `~/.openclaw`. */
export function emptyHome(config, env = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "openclaw-")));
  const children = new Set();
  const path = (name = "") => join(dir, ".openclaw", name);
  const home = {
    dir,
    path,
    env: { HOME: dir, PATH: process.env.PATH, LANG: "en_US.UTF-8", TZ: "UTC", ...env },
    exists: (name) => existsSync(path(name)),
    read: (name) => readFileSync(path(name), "utf8"),
    write(name, content) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(
        path(name),
        typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content),
      );
    },
    /** Every file under a folder. */
    files: (name = "") =>
      readdirSync(path(name), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name).slice(path().length + 1)),
    /** The lines of an agent's transcripts, parsed. */
    entries: (agentId = "default") =>
      home
        .files(`agents/${agentId}/sessions`)
        .filter((name) => name.endsWith(".jsonl"))
        .flatMap((name) => home.read(name).trim().split("\n").map(JSON.parse)),

    /** Starts the CLI. `output` grows as it prints, and `done` gives it with the exit code. */
    start(args, { input = "", env: more, obeyModes = false } = {}) {
      const [program, ...rest] = [...(obeyModes ? OBEY_MODES : []), process.execPath, BIN, ...args];
      const child = spawn(program, rest, { cwd: dir, env: { ...home.env, ...more } });
      const output = { stdout: "", stderr: "" };
      children.add(child);
      for (const name of ["stdout", "stderr"]) {
        child[name].setEncoding("utf8").on("data", (text) => {
          output[name] += text;
        });
      }
      child.stdin.on("error", () => {}).end(input);
      const done = once(child, "close").then(([code]) => {
        children.delete(child);
        return { code, ...output };
      });
      return { child, output, done };
    },
    /** Starts a gateway on a free port and waits until it is ready. */
    async gateway(...args) {
      const started = home.start(["gateway", "--port", "0", "--json", ...args]);
      const ended = started.done.then(({ stderr }) =>
        Promise.reject(new Error(`The gateway ended: ${stderr}`)),
      );
      const { url } = JSON.parse((await Promise.race([once(started.child.stdout, "data"), ended]))[0]);
      const { token } = JSON.parse(home.read("openclaw.json")).gateway?.auth ?? {};
      const stop = (signal = "SIGTERM") => started.child.kill(signal) && started.done;
      return { ...started, url, ws: url.replace("http", "ws"), token, stop };
    },
    run: (...args) => home.start(args).done,
    /** Runs a command that has to succeed, and gives its `--json`. */
    async json(...args) {
      const { code, stdout, stderr } = await home.run(...args, "--json");
      if (code !== 0) throw new Error(`openclaw ${args.join(" ")} exited with ${code}: ${stderr}`);
      return JSON.parse(stdout);
    },
    async remove() {
      await Promise.all([...children].map((child) => child.kill("SIGKILL") && once(child, "exit")));
      rmSync(dir, { recursive: true, force: true });
    },
  };
  if (config) home.write("openclaw.json", config);
  return home;
}
