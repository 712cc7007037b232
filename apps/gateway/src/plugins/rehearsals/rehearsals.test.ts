import { existsSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { call, testGateway, WORKSPACE } from "../../gateway.fixture.js";

const writes = (path) => [call("write", { path, content: "draft\n" }), "Done."];

it("changes nothing until a rehearsal is applied, and forgets one that is discarded", async () => {
  const { request, script, path, read } = await testGateway();
  script(...writes("kept.md"), ...writes("dropped.md"));
  const kept = await request("rehearsals.run", { message: "one" });
  const dropped = await request("rehearsals.run", { message: "two" });
  expect((await request("rehearsals.get", { id: kept.id })).changes).toMatchObject([{ path: "kept.md" }]);
  expect(existsSync(path(`${WORKSPACE}/kept.md`))).toBe(false);
  await request("rehearsals.discard", { id: dropped.id });
  expect((await request("rehearsals.list")).rehearsals.map(({ id }) => id)).toEqual([kept.id]);
  await request("rehearsals.apply", { id: kept.id });
  expect(read(`${WORKSPACE}/kept.md`)).toBe("draft\n");
});

it("rehearses a job, and can be stopped", async () => {
  const { request, script, model } = await testGateway();
  const { id } = await request("cron.add", {
    schedule: { kind: "every", everyMs: 3_600_000 },
    payload: { kind: "agentTurn", message: "Write the report" },
  });
  script(...writes("report.md"), { hang: true });
  expect((await request("rehearsals.job", { id })).changes).toMatchObject([{ path: "report.md" }]);
  const stuck = request("rehearsals.job", { id }).catch((error) => error);
  await vi.waitUntil(() => model.requests.length === 3, 10_000);
  await request("rehearsals.stop");
  expect(await stuck).toMatchObject({ message: expect.stringContaining("Stopped") });
});
