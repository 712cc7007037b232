import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { testGateway, WORKSPACE } from "../../gateway.fixture.js";
import { LIMITS } from "./limits.js";
import { Pacer } from "./ws/pacer.js";

it("starts a client's requests only as fast as it reads the answers, and in order", async () => {
  const flow = { bytes: 0, isPaused: false };
  const pacer = new Pacer({
    unread: () => flow.bytes,
    pause: () => Object.assign(flow, { isPaused: true }),
    resume: () => Object.assign(flow, { isPaused: false }),
  });
  const done = [];
  for (let number = 0; number < 2000; number++) {
    pacer.add(async () => {
      await new Promise(setImmediate);
      flow.bytes += 1 << 20;
      done.push(number);
    });
  }
  for (const _ of [1, 2, 3, 4, 5]) await new Promise(setImmediate);
  expect([done.length, flow.isPaused]).toEqual([LIMITS.requestsAtOnce, true]);
  const reading = setInterval(() => {
    flow.bytes = 0;
    pacer.advance();
  });
  await vi.waitUntil(() => done.length === 2000, 30_000).finally(() => clearInterval(reading));
  expect([done, flow.isPaused]).toEqual([[...done.keys()], false]);
});

it("writes no note for a call over plain HTTP", async () => {
  const { serve, path } = await testGateway();
  const { post } = await serve();
  expect((await post("/tools/invoke", { tool: "memory_search", args: { query: "a" } })).status).toBe(200);
  expect((await post("/tools/invoke", { tool: "memory_save", args: { text: "a" } })).status).toBe(404);
  expect(readdirSync(path(`${WORKSPACE}/memory`))).toEqual([]);
});

it("is not ready on a full disk, and says what to do about it", async ({ skip }) => {
  const files = { "~/skill/SKILL.md": "---\nname: a\ndescription: b\n---\n" };
  const { serve, path, request, read, write } = await testGateway({}, { files });
  const config = read("openclaw.json");
  if (spawnSync("mount", ["-t", "tmpfs", "-o", "size=1m", "none", path()]).status !== 0)
    skip("It takes root to mount a small disk.");
  onTestFinished(() => void execFileSync("umount", ["--lazy", path()]));
  write("openclaw.json", config);
  const { url } = await serve();
  expect((await fetch(`${url}/readyz`)).status).toBe(200);
  expect(() => writeFileSync(path("filler"), Buffer.alloc(2 << 20))).toThrow("ENOSPC");
  expect(await (await fetch(`${url}/readyz`)).json()).toMatchObject({ ready: false, failing: ["storage"] });
  await expect(request("backup.create", { output: path() })).rejects.toThrow("the disk is full");
  await expect(request("skills.install", { ref: path("~/skill") })).rejects.toThrow("the disk is full");
});
