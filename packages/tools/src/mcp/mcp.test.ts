import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createServer } from "@modelcontextprotocol/server-everything/dist/server/index.js";
import { memoryRecords } from "@openclaw/core/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { driver, GROUP, temporaryFolder } from "../agent.fixture.js";
import { serve } from "../server.fixture.js";
import { mcpTools } from "./extension.js";

const EVERYTHING = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/server-everything/dist/index.js",
);

function open(servers, { cache = memoryRecords(), cwd = temporaryFolder() } = {}) {
  const env = { PATH: process.env.PATH, OPENAI_API_KEY: "SECRET" };
  return { ...driver(mcpTools({ config: { servers }, cache, env, cwd })), cache, cwd };
}

it("uses a published stdio server, starts it only on need, and again after it dies", async () => {
  const servers = {
    "my.demo": {
      command: "sh",
      args: ["-c", 'echo $$ >> starts; exec "$0" "$1" stdio', process.execPath, EVERYTHING],
      env: { GIVEN: 1 },
      toolFilter: { include: ["echo", "get-*", "trigger-long*"], exclude: ["get-sum"] },
    },
    off: { command: "false", enabled: false },
  };
  const first = open(servers);
  const starts = () => readFileSync(join(first.cwd, "starts"), "utf8").trim().split("\n").map(Number);
  const names = (await first.offered()).map((tool) => tool.name);
  expect(names).toContain("my-demo__echo");
  expect(names.join()).not.toMatch(/get-sum|toggle/);
  const env = await first.call("my-demo__get-env", {});
  expect(env).toContain('"GIVEN": "1"');
  expect(env).not.toContain("SECRET");
  expect((await first.run("my-demo__get-tiny-image", {})).content[1]).toMatchObject({
    mimeType: "image/png",
  });
  expect((await first.run("my-demo__echo", {})).isError).toBe(true);

  const notify = vi.fn();
  const pending = first.run("my-demo__trigger-long-running-operation", { duration: 30 }, { notify });
  await first.call("my-demo__echo", { message: "the other call is under way" });
  process.kill(starts()[0], "SIGKILL");
  await expect(pending).rejects.toThrow("Connection closed");
  expect(notify).toHaveBeenCalledWith(expect.stringContaining('"my.demo" is not available'));

  const second = open(servers, first);
  expect((await second.offered()).map((tool) => tool.name)).toEqual(names);
  expect(starts()).toHaveLength(1);
  const echoes = await Promise.all(["안녕", "🦞"].map((message) => first.call("my-demo__echo", { message })));
  expect(echoes[0]).toMatch(/^<<<EXTERNAL_UNTRUSTED.*\nEcho: 안녕\n<<<END/);
  expect(starts()).toHaveLength(2);
  await first.extension.stop();
  expect(() => process.kill(starts()[1], 0)).toThrow("ESRCH");
});

async function overHttp() {
  const { server, cleanup } = createServer();
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => "one" });
  await server.connect(transport);
  onTestFinished(() => cleanup("one"));
  return serve((request, response) => transport.handleRequest(request, response));
}

it("uses it over streamable HTTP, for the owner in private only", async () => {
  const { url, requests } = await overHttp();
  const { call, offered, verdict } = open({ web: { url, headers: { authorization: "Bearer token" } } });
  expect(await offered(GROUP)).toEqual([]);
  expect(requests).toEqual([]);
  expect(await call("web__get-sum", { a: 2, b: 3 })).toContain("is 5");
  expect(requests.every((request) => request.headers.authorization === "Bearer token")).toBe(true);
  expect((await verdict("web__get-sum", {}, GROUP)).kind).toBe("deny");
});

it("reports dead servers without their secrets and offers the rest", async () => {
  const notify = vi.fn();
  const { offered } = open({
    missing: { command: "no-such-program" },
    crashing: { command: "sh", args: ["-c", "echo bad $PASS >&2; exit 1"], env: { PASS: "very-secret" } },
    silent: { command: "sh", args: ["-c", "cat > /dev/null"], connectionTimeoutMs: 100 },
    unset: { command: "sh", env: { KEY: "${MY_KEY}" } },
    달력: { url: (await overHttp()).url, toolFilter: { include: ["echo"] } },
  });
  expect((await offered({ notify })).map((tool) => tool.name)).toEqual([
    expect.stringMatching(/^--__echo-\w{8}$/),
  ]);
  expect(notify.mock.calls.flat().sort()).toEqual([
    expect.stringMatching(/"crashing".*bad \*\*\*/),
    expect.stringMatching(/"missing".*ENOENT/),
    expect.stringMatching(/"silent".*timed out/),
    expect.stringMatching(/"unset".*MY_KEY, which is not set/),
  ]);
});
