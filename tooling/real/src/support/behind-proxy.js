// Runs inside a network namespace: offers a socket file as port 3128, and starts a Node program beside it.
import { execFileSync, spawn } from "node:child_process";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";

const [wayOut, ...args] = process.argv.slice(2);
execFileSync("ip", ["link", "set", "lo", "up"], { env: { PATH: "/usr/sbin:/usr/bin:/sbin:/bin" } });
createServer((socket) => pipeline(socket, connect(wayOut), socket, () => {})).listen(
  3128,
  "127.0.0.1",
  () => {
    const child = spawn(process.execPath, args, { stdio: "inherit" }).on("exit", (code) =>
      process.exit(code ?? 1),
    );
    process.on("SIGTERM", () => child.kill());
  },
);
