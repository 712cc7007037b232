// Runs inside a network namespace: offers a socket file as port 3128, and starts a Node program beside it.
import { spawn } from "node:child_process";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";

const [wayOut, ...args] = process.argv.slice(2);
createServer((socket) => pipeline(socket, connect(wayOut), socket, () => {})).listen(3128, "127.0.0.1", () =>
  spawn(process.execPath, args, { stdio: "inherit" }).on("exit", (code) => process.exit(code ?? 1)),
);
