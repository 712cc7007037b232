import { basename } from "node:path";
import { OpenClawError } from "@openclaw/core";
import * as z from "zod";
import { agentParam, method, unguarded } from "../../plugin.js";
import type { Context } from "./config.js";
import { urlFor } from "./tickets.js";
import { typeOf } from "./types.js";
import { locate } from "./workspace-files.js";

const PAGE_BYTES = 3 * 1024 * 1024;

const stored = { ...agentParam, id: z.string().regex(/^[0-9a-f]{64}$/) };

export const methods = {
  /** A part of an attachment, in base64. Pass `next` back as `offset` until it is absent. */
  "attachments.get": method(
    "read",
    { ...stored, offset: z.int().min(0).default(0) },
    async ({ agentId, id, offset }, context: Context) => {
      const bytes = await context.storage.attachments?.get((await context.agent(agentId)).agent.id, id);
      if (!bytes)
        throw new OpenClawError("attachment_not_found", `The attachment ${id} is no longer stored.`);
      const end = offset + PAGE_BYTES;
      const content = Buffer.from(bytes.subarray(offset, end)).toString("base64");
      return { content, next: end < bytes.length ? end : undefined };
    },
  ),

  /** An address on the gateway at which a browser gets an attachment, for a day. */
  "attachments.link": method(
    "read",
    { ...stored, name: z.string().max(255), mimeType: z.string().max(255) },
    async ({ agentId, ...file }, context: Context) => ({
      url: await urlFor(context, { agentId: (await context.agent(agentId)).agent.id, ...file }),
    }),
  ),

  /** The same for files of the workspace. A path that leads to none is left out. */
  "attachments.linkFiles": unguarded(
    method(
      "write",
      { ...agentParam, paths: z.array(z.string().max(1024)).max(50) },
      async ({ agentId, paths }, context: Context) => {
        const view = await context.agent(agentId);
        const files: { path: string; name: string; mimeType: string; url: string }[] = [];
        for (const path of paths) {
          const real = locate(view, path);
          if (!real) continue;
          const file = { path, name: basename(real), mimeType: typeOf(real) };
          files.push({ ...file, url: await urlFor(context, { agentId: view.agent.id, ...file }) });
        }
        return { files };
      },
    ),
  ),
};
