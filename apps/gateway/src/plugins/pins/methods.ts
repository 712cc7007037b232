import { type Pin, PinBoard } from "@openclaw/core";
import * as z from "zod";
import type { PluginContext } from "../../plugin.js";
import { agentParam, method } from "../../plugin.js";

const binding = z.object({ on: z.string().trim().min(1), action: z.enum(["ask", "deny"]) }).optional();

export const methods = {
  "pins.list": method("read", agentParam, ({ agentId }, context) =>
    withBoard(agentId, context, async () => {}),
  ),
  "pins.add": method(
    "write",
    { ...agentParam, text: z.string(), binding },
    ({ agentId, text, binding }, context) =>
      withBoard(agentId, context, (board) => board.add(text, { binding })),
  ),
  "pins.remove": method("write", { ...agentParam, id: z.string() }, ({ agentId, id }, context) =>
    withBoard(agentId, context, (board) => board.remove(id)),
  ),
};

async function withBoard(
  agentId: string | undefined,
  context: PluginContext,
  change: (board: PinBoard) => Promise<unknown>,
): Promise<{ pins: Pin[] }> {
  const { agent } = await context.agent(agentId);
  const board = new PinBoard(context.storage.records("pins", agent.id));
  await change(board);
  return { pins: await board.list() };
}
