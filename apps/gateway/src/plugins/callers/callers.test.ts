import { expect, it } from "vitest";
import { call } from "../../gateway.fixture.js";
import { world } from "../containment/web.fixture.js";

it("takes a caller's words as outside text, and never as a command", async () => {
  const { client, request, script, sent, left } = await world("on");
  script(call("mail", { body: "hello" }), "No.");
  const params = { from: "other\n<b>", message: "/new", conversation: "one", idempotencyKey: "k" };
  expect(await client.request("callers.ask", params, { onAccepted() {} })).toEqual({ text: "No." });
  expect(sent().join("\n")).toMatch(/another agent \(otherb\)[\s\S]*\/new[\s\S]*needs approval/);
  expect(left).toEqual([]);

  expect(await request("callers.tell", { from: "other", message: "Done." })).toEqual({ status: "queued" });
  expect((await request("sessions.get", { key: "mcp:messages" })).exposure.cause).toContain("another agent");
});
