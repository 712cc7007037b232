import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

const job = {
  id: "j1",
  name: "아침",
  enabled: true,
  schedule: { kind: "every", everyMs: 3_600_000 },
  payload: { kind: "systemEvent", text: "x" },
};
const jobs = JSON.stringify({ version: 1, jobs: [job] });

it("names OpenClaw's files until they are migrated", async () => {
  const { request } = await testGateway({}, { files: { "cron/jobs.json": jobs } });
  expect((await request("migrate.pending")).paths.join()).toContain("jobs.json");
  expect(await request("migrate")).toMatchObject({ jobs: 1, skipped: [] });
  expect(await request("migrate.pending")).toEqual({ paths: [] });
});

it("imports no garbled job from a file in a legacy Korean encoding", async () => {
  const [before, after] = jobs.split("아침").map((part) => Buffer.from(part));
  const inCp949 = Buffer.concat([before, Buffer.from("bec6c4a7", "hex"), after]);
  const { request } = await testGateway({}, { files: { "cron/jobs.json": inCp949 } });
  await expect(request("migrate")).rejects.toThrow(/jobs.json: it is not UTF-8/);
});
