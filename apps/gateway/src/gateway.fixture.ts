import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { connect } from "@openclaw/protocol";
import { findSandbox } from "@openclaw/tools";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { call, modelServer, textOf } from "../../../tooling/e2e/src/support/model-server.js";
import { embedGateway, serveGateway } from "./index.js";

export { call };

export const exec = (command, more) => call("exec", { command, ...more });

export const hasSandbox = (await findSandbox(process.env))?.sandbox === "bubblewrap";

export const WORKSPACE = "agents/default/workspace";

/**
 * A gateway in this process, in a home of its own, whose model is a loopback stand-in. Paths are relative to the
 * state directory, or start with `~`. `defaults` goes under `agents.defaults`, and anything else at the config's top.
 */
export async function testGateway(
  { defaults, ...config } = {},
  { files = {}, env: more = {}, ...options } = {},
) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "openclaw-gateway-")));
  const path = (name = "") => resolve(home, ".openclaw", name.replace(/^~/, home));
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true, mode: 0o700 });
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(path(name), isRaw ? content : JSON.stringify(content), { mode: 0o600 });
  };
  const steps = [];
  const model = await modelServer(async () => {
    const step = steps.shift() ?? "ok";
    return typeof step === "function" ? step() : step;
  });
  const base = model.config({}, defaults);
  write("openclaw.json", { ...base, ...config, agents: { ...base.agents, ...config.agents } });
  for (const entry of Object.entries(files)) write(...entry);

  const env = { HOME: home, PATH: process.env.PATH, LANG: "en_US.UTF-8", ...more };
  const opened = [];
  const open = () => opened[opened.push(embedGateway({ env, ...options })) - 1];
  onTestFinished(async () => {
    await Promise.all(opened.map((one) => one.close({ graceMs: 0 })));
    model.close();
    rmSync(home, { recursive: true, force: true });
  });
  const client = open();
  const gateway = {
    ...{ home, env, path, write, model, client },
    /** Another client, with a gateway of its own on the same home, as a second command would have. */
    open,
    read: (name) => readFileSync(path(name), "utf8"),
    request: (method, params = {}) => client.request(method, params),
    /** What the model answers next: texts, calls, or functions that give one. */
    script: (...next) => void steps.push(...next),
    /** Runs a turn in which the model answers with these steps. */
    say(message, ...next) {
      steps.push(...next);
      return client.request("agent", { message, idempotencyKey: crypto.randomUUID() }, { onAccepted() {} });
    },
    /** Runs a turn of these calls, and gives the text of each result. */
    async does(...calls) {
      await gateway.say("Go on.", ...calls, "Done.");
      return model.requests
        .at(-1)
        .messages.filter(({ role }) => role === "tool")
        .slice(-calls.length)
        .map(textOf);
    },
    /** Answers every question from now on, and gives the list that their texts are added to. */
    async answer(decision) {
      const asked = [];
      client.on("exec.approval.requested", ({ id, request }) => {
        asked.push(request.question);
        const isOffered = request.allowedDecisions.includes(decision);
        void client.request("exec.approval.resolve", { id, decision: isOffered ? decision : "allow-once" });
      });
      await client.request("exec.approval.attend", {});
      return asked;
    },
    /** The texts of the latest request's messages. */
    sent: () => model.requests.at(-1).messages.map(textOf),
    async serve() {
      const running = await serveGateway({ env, port: 0, token: "test-token-of-the-gateway", ...options });
      opened.push(running);
      const post = (route, body, token = "test-token-of-the-gateway") =>
        fetch(running.url + route, {
          method: "POST",
          headers: { authorization: `Bearer ${token}` },
          body: JSON.stringify(body),
        });
      const [ws, token] = [running.url.replace("http", "ws"), "test-token-of-the-gateway"];
      let remote = null;
      async function request(method, params = {}) {
        if (!remote) {
          remote = await connect({ url: ws, token, WebSocket });
          opened.push(remote);
        }
        return remote.request(method, params);
      }
      return { ...running, post, request, token, ws };
    },
  };
  return gateway;
}
