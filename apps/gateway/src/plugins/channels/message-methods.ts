import { isAbsolute } from "node:path";
import { OpenClawError } from "@openclaw/core";
import * as z from "zod";
import { method } from "../../plugin.js";
import type { Context } from "./config.js";

export const methods = {
  /** Sends a person's text, with no model call. It takes `admin` because `media` may name any file. */
  "message.send": method(
    "admin",
    {
      channel: z.string().optional(),
      accountId: z.string().optional(),
      to: z.string().optional(),
      threadId: z.string().optional(),
      message: z.string().max(1_000_000).default(""),
      /** Absolute paths, or URLs. */
      media: z.array(z.string()).default([]),
      replyTo: z.string().optional(),
      silent: z.boolean().optional(),
      dryRun: z.boolean().default(false),
      idempotencyKey: z.string().min(1).max(256),
    },
    async (
      { message: text, media, replyTo, silent: quiet, dryRun, idempotencyKey, ...wanted },
      context: Context,
    ) => {
      if (!text.trim() && media.length === 0)
        throw new OpenClawError("empty_input", "There is nothing to send. Give --message or --media.");
      const { postAndWait, readMedia, resolveAddress } = await import("./work.js");
      const address = await resolveAddress(context, wanted);
      for (const path of media.filter(isAbsolute)) {
        await readMedia(context, path, undefined).catch((error: Error) => {
          throw new OpenClawError("invalid_media", `Cannot attach ${path}. ${error.message}`);
        });
      }
      const letter = { address, text, media, replyTo, quiet, source: {} };
      const payload = dryRun ? undefined : await postAndWait(context, `send:${idempotencyKey}`, letter);
      if (payload?.status === "refused") throw new OpenClawError("channel_refused", payload.reason);
      return { action: "send", ...address, dryRun, payload };
    },
  ),
};
