import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("creates, names, forks, resets and deletes a session", async () => {
  const { request } = await testGateway();
  const { key, sessionId } = await request("sessions.create", { label: "trip" });
  const { runId } = await request("sessions.send", { key, message: "Plan Jeju" });
  await request("agent.wait", { runId });
  await request("sessions.patch", { key, label: "제주" });
  expect((await request("sessions.list", { search: "제주" })).sessions).toMatchObject([
    { key, title: "Plan Jeju" },
  ]);
  expect(await request("sessions.compact", { key })).toMatchObject({ compacted: true });

  const fork = await request("sessions.fork", { key });
  expect(JSON.stringify((await request("sessions.get", { key: fork.key })).entries)).toContain("Plan Jeju");
  expect((await request("sessions.reset", { key })).entry.sessionId).not.toBe(sessionId);
  await request("sessions.delete", { key: fork.key });
  expect((await request("sessions.archives.list")).archives).toMatchObject([{ sessionId: fork.sessionId }]);
  expect(JSON.stringify(await request("sessions.archives.get", { sessionId: fork.sessionId }))).toContain(
    "Plan Jeju",
  );
  expect(await request("sessions.files.cleanup", { olderThanDays: 0 })).toMatchObject({
    dryRun: true,
    archived: [{ sessionId }],
  });
});

it("exports a transcript as stored, and finds and repairs damage", async () => {
  const { request, say, read, write } = await testGateway();
  const { sessionId } = (await say("hello")).result.meta.agentMeta;
  const file = `agents/default/sessions/${sessionId}.jsonl`;
  const { lines } = await request("sessions.files.export", { key: "main" });
  expect(`${lines.join("\n")}\n`).toBe(read(file));
  write(file, `${lines.toSpliced(2, 0, "{torn").join("\n")}\n`);
  expect(await request("sessions.files.verify")).toMatchObject({ ok: false, problems: [{ line: 3 }] });
  expect(await request("sessions.files.repair")).toMatchObject({ ok: true, problems: [] });
});

it("sends a session's events until the client stops following", async () => {
  const { client, request, say } = await testGateway();
  const seen = [];
  client.on("session.event", (event) => seen.push(JSON.stringify(event)));
  await request("sessions.follow");
  await say("followed");
  await request("sessions.follow.stop");
  await say("missed");
  expect(seen.join()).toContain("followed");
  expect(seen.join()).not.toContain("missed");
});
