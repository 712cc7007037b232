import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { createServer, type Server, type Socket } from "node:net";
import { OpenClawError } from "@openclaw/core";
import { findProgram } from "../exec/find-program.js";

/** These run inside the namespace. A socket belongs to the one it was made in, whichever process holds it later. */
const LISTEN = `const server = require("net").createServer().listen(0, "127.0.0.1", () =>
  process.send(process.pid, server, () => server.close()));
process.on("disconnect", () => process.exit());`;
const CONNECT = `const socket = require("net").connect({ port: +process.argv[1], host: "localhost", autoSelectFamily: true });
socket.pause().on("connect", () => process.send(0, socket, () => process.disconnect())).on("error", () => process.exit());`;

/** A network with nothing in it but loopback, which a session's commands share, and one socket that we listen on. */
export interface Namespace {
  listener: Server;
  /** The start of a command line that joins it. */
  enter: string[];
  /** Connects to a server that one of the commands runs, if one listens on that port. */
  connect(port: number): Promise<Socket | undefined>;
  close(): void;
}

export async function openNamespace(searchPath: string): Promise<Namespace> {
  if (process.platform !== "linux") return onLoopback();
  const [bwrap, nsenter] = await Promise.all(
    ["bwrap", "nsenter"].map((name) => findProgram(name, `${searchPath}:/usr/bin:/bin`)),
  );
  const maker =
    bwrap && nsenter && start([bwrap, "--unshare-user", "--unshare-net", "--dev-bind", "/", "/"], LISTEN);
  const [pid, listener] = (maker && (await firstMessage<Server>(maker))) || [];
  if (!maker || !listener)
    throw new OpenClawError(
      "no_sandbox",
      "Commands have no network, because its proxy could not be set up. It needs bubblewrap and util-linux's nsenter.",
    );
  // Open files keep the namespaces alive, so no process has to stay behind in them.
  const files = ["user", "net"].map((kind) => openSync(`/proc/${pid}/ns/${kind}`, "r"));
  maker.disconnect();
  const [user, net] = files.map((file) => `/proc/${process.pid}/fd/${file}`);
  const enter = [nsenter, "--preserve-credentials", `--user=${user}`, `--net=${net}`];
  return {
    listener,
    enter,
    connect: async (port) => (await firstMessage<Socket>(start(enter, CONNECT, String(port))))?.[1],
    close() {
      listener.close();
      for (const file of files.splice(0)) closeSync(file);
    },
  };
}

/** macOS has no namespaces. Its sandbox lets a command reach this one port instead. */
async function onLoopback(): Promise<Namespace> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  return { listener, enter: [], connect: async () => undefined, close: () => listener.close() };
}

function start([program = "", ...args]: readonly string[], script: string, ...given: string[]): ChildProcess {
  return spawn(program, [...args, process.execPath, "-e", script, ...given], {
    cwd: "/",
    env: {},
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
}

function firstMessage<Handle>(child: ChildProcess): Promise<[number, Handle] | undefined> {
  return new Promise((resolve) => {
    const giveUp = (): void => resolve(undefined);
    child.once("message", (message, handle) => resolve([Number(message), handle as Handle]));
    child.once("error", giveUp).once("disconnect", giveUp);
  });
}
