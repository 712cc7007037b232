import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { messageOf } from "@openclaw/core";
import { shellWord } from "@openclaw/internal";
import * as z from "zod";
import type { Plan } from "../job.js";

const MAX_REQUEST_BYTES = 4 * 1024 * 1024;
const requestSchema = z.object({ name: z.string(), args: z.array(z.string()), cwd: z.string() });

/** Runs in the sandbox. It sends a request and then its input, and gets lines of `[stream, bytes]` and an exit code. */
const CLIENT = `
const [path, input, name, ...args] = process.argv.slice(2);
const link = require("node:net").connect({ path, allowHalfOpen: true }).on("error", () => {});
link.write(JSON.stringify({ name, args, cwd: process.cwd() }) + "\\n");
if (input === "input") process.stdin.pipe(link);
process.exitCode = 126;
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => process.exit(141));
(async () => {
  for await (const line of require("node:readline").createInterface({ input: link })) {
    const [stream, data] = JSON.parse(line);
    if (stream === "exit") process.exit(data);
    await new Promise((done) => process[stream].write(Buffer.from(data, "base64"), done));
  }
})().finally(() => process.exit());
`;

export type Request = z.infer<typeof requestSchema>;

/** A program that a sandboxed command can call, and whose work is done outside its sandbox. */
export interface Errand {
  name: string;
  /** The shell script that stands in for it. `call` is the command that hands the work over. */
  script(call: (input: "input" | "none") => string): string;
  /** The command is not trusted, and may send any request. Gives the exit code. */
  serve(request: Request, link: Socket): Promise<number>;
}

export function frame(stream: "stdout" | "stderr", bytes: Buffer | string): string {
  return `${JSON.stringify([stream, Buffer.from(bytes).toString("base64")])}\n`;
}

/** Puts errands first on a job's PATH. Call `close` once the job has ended. */
export async function withErrands(
  job: Plan,
  errands: readonly Errand[],
): Promise<{ job: Plan; close(): void }> {
  if (errands.length === 0) return { job, close() {} };
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "openclaw-")));
  const [bin, client, socket] = [
    join(folder, "programs"),
    join(folder, "client.cjs"),
    join(folder, "socket"),
  ];
  const node = realpathSync(process.execPath);
  mkdirSync(bin);
  writeFileSync(client, CLIENT);
  for (const { name, script } of errands) {
    const call = (input: string): string =>
      `${[node, client, socket, input, name].map(shellWord).join(" ")} "$@"`;
    writeFileSync(join(bin, name), `#!/bin/sh\n${script(call)}\n`, { mode: 0o700 });
  }
  const links = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true }, async (link) => {
    links.add(link.on("error", () => {}).on("close", () => links.delete(link)));
    const code = await serve(link, errands).catch((error: unknown) => {
      link.write(frame("stderr", `${messageOf(error)}\n`));
      return 126;
    });
    link.end(`${JSON.stringify(["exit", code])}\n`);
  });
  await once(server.listen(socket).unref(), "listening");
  return {
    job: {
      ...job,
      env: { ...job.env, PATH: `${bin}${delimiter}${job.env.PATH}` },
      zones: [...job.zones, { path: folder, access: "read" }, { path: node, access: "read" }],
    },
    close() {
      server.close();
      for (const link of links) link.destroy();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

async function serve(link: Socket, errands: readonly Errand[]): Promise<number> {
  let head = Buffer.alloc(0);
  for await (const chunk of link.iterator({ destroyOnReturn: false })) {
    head = Buffer.concat([head, chunk]);
    if (head.includes("\n") || head.length > MAX_REQUEST_BYTES) break;
  }
  const end = head.indexOf("\n");
  const request = requestSchema.parse(JSON.parse(head.subarray(0, end).toString()));
  if (end + 1 < head.length) link.unshift(head.subarray(end + 1));
  return (await errands.find(({ name }) => name === request.name)?.serve(request, link)) ?? 127;
}
