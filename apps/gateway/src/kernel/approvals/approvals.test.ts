import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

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
