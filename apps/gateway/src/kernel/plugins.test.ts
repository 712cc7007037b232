import { defineTool } from "@openclaw/core";
import { expect, it, vi } from "vitest";
import * as z from "zod";
import { call, testGateway } from "../gateway.fixture.js";
import { definePlugin, method, port, provide } from "../plugin.js";

const BELL = port("bell");

it("lets a plugin reach another only through a port that it declares, and leaves off one whose need is unmet", async () => {
  const ring = (id, declared) =>
    definePlugin({
      id,
      ...declared,
      methods: { [id]: method("read", {}, async (_, context) => context.find(BELL) ?? "silence") },
    });
  const users = [ring("needy", { needs: [BELL] }), ring("easy", { uses: [BELL] }), ring("sly", {})];
  const without = await testGateway({}, { plugins: users });
  await expect(without.request("needy")).rejects.toThrow(/unknown method/);
  expect(await without.request("easy")).toBe("silence");

  const { request } = await testGateway(
    {},
    { plugins: [...users, { id: "bell", provides: [provide(BELL, () => "ding")] }] },
  );
  expect(await request("needy")).toBe("ding");
  await expect(request("sly")).rejects.toThrow(/has to list "bell"/);
});

it("starts a service, restarts it when its own settings change, reports its trouble and stops it", async () => {
  const life = [];
  const lamp = definePlugin({
    id: "lamp",
    config: z.object({ lamp: z.string().optional() }),
    services: [
      {
        name: "lamp",
        runsOn: (loaded, context) => context.settingsIn(loaded).lamp,
        async start(context) {
          const { lamp } = await context.settings();
          life.push(`on ${lamp}`);
          return { stop: () => life.push(`off ${lamp}`), problem: () => `${lamp} flickers` };
        },
      },
    ],
  });
  const { request, close } = await (await testGateway({ lamp: "red" }, { plugins: [lamp] })).serve();
  await request("config.put", { path: "messages.queue.cap", raw: "5" });
  await request("config.put", { path: "lamp", raw: "blue" });
  await vi.waitUntil(() => life.includes("on blue"), 10_000);
  expect((await request("health")).services).toContainEqual({
    name: "lamp",
    running: true,
    problem: "blue flickers",
  });
  await close();
  expect(life).toEqual(["on red", "off red", "on blue", "off blue"]);
});

it("holds a tool that declares no traits in a rehearsal", async () => {
  const run = vi.fn(() => "sent");
  const fax = defineTool({ name: "fax", description: "Sends a fax.", input: z.object({}), run });
  const { request, script, say } = await testGateway(
    {},
    { plugins: [{ id: "fax", extension: () => ({ tools: [fax] }) }] },
  );
  script(call("fax", {}), "Done.");
  expect((await request("rehearsals.run", { message: "fax it" })).held).toMatchObject([{ tool: "fax" }]);
  expect(run).not.toHaveBeenCalled();
  await say("fax it", call("fax", {}), "Done.");
  expect(run).toHaveBeenCalledOnce();
});
