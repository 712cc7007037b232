import { PinBoard, pins as pinsExtension } from "@openclaw/core";
import * as z from "zod";
import { definePlugin } from "../../plugin.js";

/** Standing rules, kept word for word. */
export const pins = definePlugin({
  id: "pins",
  extension: ({ context, agent }) => pinsExtension(new PinBoard(context.storage.records("pins", agent.id))),
  methods: { pins: () => import("./methods.js") },
  records: () => ({ pins: z.array(z.object({ id: z.string(), text: z.string() })) }),
});
