import { expect, it, vi } from "vitest";
import { call, testGateway } from "../../gateway.fixture.js";

it("answers several questions together", async () => {
  const { request } = await testGateway();
  await request("exec.approval.attend");
  const answers = ["a", "b"].map((id) => request("exec.approval.request", { command: id, id }));
  await vi.waitUntil(async () => (await request("exec.approval.list")).length === 2);
  await expect(request("exec.approval.resolveMany", { ids: ["a", "c"], decision: "deny" })).rejects.toThrow(
    /"c"/,
  );
  expect(await request("exec.approval.resolveMany", { decision: "allow-once" })).toMatchObject({
    ids: ["a", "b"],
  });
  expect(await Promise.all(answers)).toMatchObject([{ decision: "allow-once" }, { decision: "allow-once" }]);
});

it("lets a job's question wait without holding up its session, and goes on after a restart and a yes", async () => {
  const {
    request: offline,
    serve,
    script,
    model,
    read,
  } = await testGateway({}, { files: { "~/Reports/old.md": "" } });
  const { id } = await offline("cron.add", {
    schedule: { kind: "every", everyMs: 3_600_000 },
    sessionTarget: "main",
    payload: { kind: "systemEvent", text: "File the report" },
  });
  const write = call("write", { path: "~/Reports/new.md", content: "filed" });
  script(write, "Waiting.", "Hello.", write, "Filed.");
  const first = await serve();
  await first.request("cron.run", { id });
  const waiting = ({ request }) => vi.waitUntil(async () => (await request("exec.approval.list"))[0], 10_000);
  const question = await waiting(first);
  expect(question.expiresAtMs - question.createdAtMs).toBe(86_400_000);

  await first.request("chat.send", { message: "Are you there?", idempotencyKey: "hello" });
  expect(await first.request("agent.wait", { runId: "hello" })).toMatchObject({ status: "ok" });
  await first.close();
  const second = await serve();
  expect((await waiting(second)).id).toBe(question.id);
  await second.request("exec.approval.resolve", { id: question.id, decision: "allow-once" });
  await vi.waitUntil(() => model.requests.length === 5, 10_000);
  expect(read("~/Reports/new.md")).toBe("filed");
});

it("puts a program's question to whoever attends, and takes one answer", async () => {
  const { client, request } = await testGateway();
  await request("exec.approval.attend");
  const asked = new Promise((resolve) => client.on("exec.approval.requested", resolve));
  const answer = request("exec.approval.request", { command: "make clean", id: "q" });
  await asked;
  expect(await request("exec.approval.list")).toMatchObject([
    { id: "q", request: { command: "make clean" } },
  ]);
  await request("exec.approval.resolve", { id: "q", decision: "deny" });
  expect(await answer).toMatchObject({ decision: "deny" });
  await expect(request("exec.approval.resolve", { id: "q", decision: "allow-once" })).rejects.toThrow();
});
