import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

const payload = { kind: "agentTurn", message: "Report" };

it("keeps a paused one-off job that is run by hand, with the whole of each reply", async () => {
  const { request, script } = await testGateway();
  const schedule = { kind: "at", at: "2099-01-01T00:00:00Z" };
  const { id } = await request("cron.add", {
    schedule,
    payload,
    enabled: false,
    sessionTarget: "session:news",
  });
  const long = "word ".repeat(400).trim();
  script(long, "short");
  const { runId } = await request("cron.run", { id });
  await request("cron.run", { id });
  expect(await request("cron.result", { id, runId })).toEqual({ text: long });
});

it("gives a schedule's next times in its zone", async () => {
  const { request } = await testGateway();
  const { times } = await request("cron.times", {
    schedule: { kind: "cron", expr: "0 9 * * *", tz: "Asia/Seoul" },
  });
  expect(times.map((time) => time % 86_400_000)).toEqual([0, 0, 0]);
  expect(times[2] - times[0]).toBe(2 * 86_400_000);
  expect(await request("cron.times", { schedule: { kind: "at", at: "2001-01-01T00:00:00Z" } })).toEqual({
    times: [],
  });
});

it("prices a job by the model that it would use now", async () => {
  const { request } = await testGateway();
  const models = [0, 3].map((price) => ({ id: `at${price}`, cost: { input: price, output: price } }));
  await request("config.put", { path: "models.providers.mock.models", raw: JSON.stringify(models) });
  await request("models.set", { model: "mock/at0" });
  const { id } = await request("cron.add", { schedule: { kind: "every", everyMs: 3_600_000 }, payload });
  await request("cron.run", { id });
  expect((await request("cron.get", { id })).estimate).toMatchObject({ monthlyUsd: 0, basis: "runs" });
  await request("models.set", { model: "mock/at3" });
  expect((await request("cron.get", { id })).estimate.monthlyUsd).toBeGreaterThan(0);
});
