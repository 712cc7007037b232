import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("keeps a job's report and its failure for the owner, also when the job is gone", async () => {
  const { request, script } = await testGateway();
  const payload = { kind: "agentTurn", message: "Report" };
  const { id } = await request("cron.add", {
    name: "news",
    schedule: { kind: "every", everyMs: 3_600_000 },
    payload,
  });
  script("All is well.", "NO_REPLY", { status: 401 });
  for (let run = 0; run < 3; run++) await request("cron.run", { id });
  await request("cron.remove", { id });

  const { notices } = await request("notices.list");
  expect(notices).toMatchObject([
    { kind: "report", title: "news", text: "All is well.", read: false },
    { kind: "failure", title: "news", read: false },
  ]);
  await request("notices.read", { ids: [notices[0].id] });
  expect((await request("notices.list")).notices.map(({ read }) => read)).toEqual([true, false]);
});
