import { readFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("shows what was sent at each step", async () => {
  const { request, say } = await testGateway();
  await say("What is 2 + 2?", "4");
  expect((await request("steps.list")).steps).toMatchObject([{ number: 1, text: "4" }]);
  expect(JSON.stringify((await request("steps.get", { number: 1 })).request.messages)).toContain("2 + 2");
  await expect(request("steps.get", { number: 2 })).rejects.toThrow(/no step 2/);
});

it("estimates, runs, saves and stops a replay", async () => {
  const { request, say, script, model } = await testGateway();
  await say("What is 2 + 2?", "4");
  expect(await request("replay.estimate")).toMatchObject({ turns: 1 });
  expect(model.requests).toHaveLength(1);
  script("5", { hang: true });
  expect((await request("replay.run")).turns).toMatchObject([{ changed: true }]);
  expect(readFileSync((await request("replay.save", { name: "sum" })).path, "utf8")).toContain("2 + 2");

  const stuck = request("replay.run").catch((error) => error.message);
  await vi.waitUntil(() => model.requests.length === 3, 10_000);
  await request("replay.stop");
  expect(await stuck).toBe("Stopped.");
});
