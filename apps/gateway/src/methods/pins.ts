import { type Pin, PinBoard } from "@openclaw/core";
import * as z from "zod";
import type { Host } from "../host.js";
import { agentParam, method } from "./method.js";

const binding = z.object({ on: z.string().trim().min(1), action: z.enum(["ask", "deny"]) }).optional();

export const methods = {
  "pins.list": method("read", agentParam, ({ agentId }, host) => withBoard(agentId, host, async () => {})),
  "pins.add": method(
    "write",
    { ...agentParam, text: z.string(), binding },
    ({ agentId, text, binding }, host) => withBoard(agentId, host, (board) => board.add(text, { binding })),
  ),
  "pins.remove": method("write", { ...agentParam, id: z.string() }, ({ agentId, id }, host) =>
    withBoard(agentId, host, (board) => board.remove(id)),
  ),
};

async function withBoard(
  agentId: string | undefined,
  host: Host,
  change: (board: PinBoard) => Promise<unknown>,
): Promise<{ pins: Pin[] }> {
  const { agent } = await host.agents.parts(agentId);
  const board = new PinBoard(host.storage.records("pins", agent.id));
  await change(board);
  return { pins: await board.list() };
}
