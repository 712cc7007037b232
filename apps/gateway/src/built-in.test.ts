import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { BUILT_IN } from "./built-in.js";
import { testGateway } from "./gateway.fixture.js";

// Turns are started through `chat`, or else through `sessions`.
it.each(BUILT_IN.map((plugin) => [plugin.id, plugin]))("runs a turn without %s", async (id, plugin) => {
  const at = BUILT_IN.indexOf(plugin);
  BUILT_IN.splice(at, 1);
  onTestFinished(() => void BUILT_IN.splice(at, 0, plugin));
  const { request, say, model } = await testGateway();
  if (id === "chat") await request("sessions.send", { key: "main", message: "hello" });
  else expect(await say("hello")).toMatchObject({ status: "ok" });
  await vi.waitUntil(() => model.requests.length === 1, 10_000);
});

it("has a test for each method in the folder of its feature", () => {
  const folders = [
    "kernel",
    ...readdirSync(join(import.meta.dirname, "plugins")).map((name) => `plugins/${name}`),
  ];
  const found = folders.flatMap((folder) => {
    const textOf = (isTest) =>
      readdirSync(join(import.meta.dirname, folder), { recursive: true })
        .filter((name) => name.endsWith(".ts") && name.endsWith(".test.ts") === isTest)
        .map((name) => readFileSync(join(import.meta.dirname, folder, name), "utf8"))
        .join();
    const tests = textOf(true);
    const declared = textOf(false).matchAll(/"?([\w.]+)"?: (?:unguarded\(\s*)?method\(/g);
    return [...declared].map(([, name]) => ({ name, isTested: tests.includes(`"${name}"`) }));
  });
  expect(found.length).toBeGreaterThan(100);
  expect(found.filter(({ isTested }) => !isTested)).toEqual([]);
});
