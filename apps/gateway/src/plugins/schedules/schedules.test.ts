import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("adds, changes, runs and removes a job", async () => {
  const { request, script } = await testGateway();
  const { id } = await request("cron.add", {
    name: "아침",
    schedule: { kind: "cron", expr: "0 9 * * *", tz: "Asia/Seoul" },
    sessionTarget: "isolated",
    payload: { kind: "agentTurn", message: "Brief me" },
    delivery: { mode: "none" },
  });
  script("Sunny.");
  await request("cron.run", { id });
  expect((await request("cron.runs", { id })).entries).toMatchObject([{ status: "ok", summary: "Sunny." }]);
  await request("cron.update", { id, patch: { enabled: false } });
  expect(await request("cron.get", { id })).toMatchObject({ name: "아침", enabled: false });
  expect(await request("cron.list")).toEqual({ jobs: [] });
  await request("cron.remove", { id });
  expect(await request("cron.status")).toMatchObject({ jobs: 0, running: false });
});

it("turns the heartbeat on in the config", async () => {
  const { request, read } = await testGateway();
  expect((await request("cron.heartbeat", { every: "2h" })).job).toMatchObject({ enabled: true });
  expect(read("openclaw.json")).toContain('"2h"');
});
