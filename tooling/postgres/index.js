import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

const DEBIAN = "/usr/lib/postgresql";
/** What PostgreSQL takes each signal to mean. After `immediate` it starts as from a crash. */
const SHUTDOWN = { fast: "SIGINT", immediate: "SIGQUIT" };
const HOW_TO_GET =
  "Install it (`apt install postgresql`, `brew install postgresql`), or set POSTGRES_BIN to the folder of its initdb.";

export function findPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = process.env.POSTGRES_BIN
    ? [process.env.POSTGRES_BIN]
    : [...versions.map((version) => join(DEBIAN, version, "bin")), ...process.env.PATH.split(delimiter)];
  return folders.find((folder) => ["initdb", "postgres"].every((name) => existsSync(join(folder, name))));
}

/** True, with a warning, when some tests cannot run. In CI they run regardless, and fail. */
export function lacksPostgres(what) {
  if (process.env.CI || findPrograms()) return false;
  process.stderr.write(`Skipped ${what}: PostgreSQL is not installed. ${HOW_TO_GET}\n`);
  return true;
}

/** A server of its own, in a temporary directory, on a free loopback port. */
export async function startPostgres(settings = {}) {
  const programs = findPrograms();
  if (!programs) throw new Error(`PostgreSQL is not installed. ${HOW_TO_GET}`);
  const dir = mkdtempSync(join(tmpdir(), "openclaw-pg-"));
  const user = unprivileged();
  if (user.uid) chownSync(dir, user.uid, user.gid);
  const options = { cwd: dir, env: { PATH: process.env.PATH, LC_ALL: "C" }, ...user };
  const run = (name, ...args) =>
    promisify(execFile)(join(programs, name), args, { ...options, maxBuffer: Infinity });
  await run("initdb", "-D", dir, "-U", "openclaw", "-A", "trust", "-E", "UTF8", "--no-sync");

  const port = await freePort();
  const all = { port, listen_addresses: "127.0.0.1", unix_socket_directories: "", ...settings };
  const flags = Object.entries(all).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  const urlOf = (database) => `postgres://openclaw@127.0.0.1:${port}/${database}`;
  const abandon = () => child?.kill(SHUTDOWN.immediate);
  let child;
  let databases = 0;

  const server = {
    port,
    get pid() {
      return child?.pid;
    },
    async start() {
      child = spawn(join(programs, "postgres"), ["-D", dir, ...flags], {
        ...options,
        stdio: ["ignore", "ignore", "pipe"],
      });
      let log = "";
      await new Promise((resolve, reject) => {
        child.once("exit", () => reject(new Error(`PostgreSQL did not start: ${log}`)));
        child.stderr.on("data", (text) => {
          log = (log + text).slice(-4000);
          if (log.includes("ready to accept connections")) resolve();
        });
      });
    },
    async stop(mode = "fast") {
      if (child?.kill(SHUTDOWN[mode])) await once(child, "exit");
      child = undefined;
    },
    /** Gives the rows, each a list of texts. */
    async sql(url, statement) {
      const { stdout } = await run("psql", "-XAtq", "-F", "\t", "-d", url, "-c", statement);
      return stdout.split("\n").flatMap((row) => (row ? [row.split("\t")] : []));
    },
    /** The whole database as plain statements, without the commands that only some versions of psql know. */
    async dump(url) {
      const { stdout } = await run("pg_dump", "--no-owner", "--no-privileges", "--inserts", "-d", url);
      return stdout.replace(/^(\\(un)?restrict |SET transaction_timeout).*\n/gm, "");
    },
    async restore(url, dump) {
      const loading = run("psql", "-Xq", "-v", "ON_ERROR_STOP=1", "-d", url);
      loading.child.stdin.end(dump);
      await loading;
    },
    /** Gives the URL of an empty database. */
    async database(clauses = "") {
      const name = `db${++databases}`;
      await server.sql(urlOf("postgres"), `create database ${name} ${clauses}`);
      return urlOf(name);
    },
    async remove() {
      await server.stop("immediate");
      process.off("exit", abandon);
      rmSync(dir, { recursive: true, force: true });
    },
  };
  process.on("exit", abandon);
  await server.start();
  return server;
}

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
