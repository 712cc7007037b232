import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("names a damaged record, which costs no other, and moves it to the trash when asked", async () => {
  const { request, write, read, path } = await testGateway();
  const job = (name) => ({
    name,
    schedule: { kind: "every", everyMs: 3_600_000 },
    payload: { kind: "systemEvent", text: "x" },
  });
  const [broken] = [await request("cron.add", job("broken")), await request("cron.add", job("sound"))];
  const names = readdirSync(path("records/jobs")).map((name) => `records/jobs/${name}`);
  const file = names.find((name) => name.endsWith(".json") && read(name).includes(broken.id));
  write(file, '{"id":');
  expect((await request("cron.list")).jobs.map(({ name }) => name)).toEqual(["sound"]);

  const ofRecords = ({ findings }) => findings.filter(({ area }) => area === "records");
  expect(ofRecords(await request("doctor", { offline: true }))).toMatchObject([
    { level: "error", message: expect.stringContaining(file), fixable: true },
  ]);
  expect((await request("doctor", { offline: true, fix: true })).fixed.join()).toContain("trash");
  expect(ofRecords(await request("doctor", { offline: true }))).toEqual([]);
  expect(readdirSync(path("trash"), { recursive: true }).join()).toContain(file);
});
