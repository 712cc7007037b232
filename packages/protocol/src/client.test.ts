import { expect, it, vi } from "vitest";
import { createClient } from "./index.js";

function linked() {
  const link = { sent: [] };
  link.client = createClient((client) => {
    Object.assign(link, client);
    return { send: (frame) => link.sent.push(frame), close: async () => client.closed("closed") };
  });
  return link;
}

it("matches replies to requests in any order, and throws a failure with its details", async () => {
  const { client, sent, receive } = linked();
  const [first, second] = [client.request("a", {}), client.request("b", {})];
  receive({
    type: "res",
    id: sent[1].id,
    ok: false,
    error: { code: "INVALID_REQUEST", message: "no", details: { reason: "why" } },
  });
  receive({ type: "res", id: sent[0].id, ok: true, payload: 1 });
  await expect(second).rejects.toMatchObject({ name: "GatewayError", details: { reason: "why" } });
  expect(await first).toBe(1);
});

it("waits for the second of two replies only when asked to", async () => {
  const { client, sent, receive } = linked();
  const onAccepted = vi.fn();
  const both = [client.request("agent", {}, { onAccepted }), client.request("agent", {})];
  for (const status of ["accepted", "ok"])
    for (const { id } of sent) receive({ type: "res", id, ok: true, payload: { status } });
  expect(await Promise.all(both)).toEqual([{ status: "ok" }, { status: "accepted" }]);
  expect(onAccepted).toHaveBeenCalledOnce();
});

it("fails open and later requests once the connection is gone", async () => {
  const { client } = linked();
  const open = client.request("a", {});
  await client.close();
  for (const request of [open, client.request("b", {})])
    await expect(request).rejects.toMatchObject({ code: "UNAVAILABLE" });
});
