import * as z from "zod";

const text = z.string().optional();
const flag = z.boolean().optional();
const endpoint = z.object({ enabled: flag }).optional();

export const gatewaySchema = z.object({
  mode: text,
  /** A string is what a `${VARIABLE}` gives. */
  port: z.union([z.int().min(0).max(65_535), z.string()]).optional(),
  bind: text,
  customBindHost: text,
  auth: z.object({ mode: text, token: text, password: text }).optional(),
  http: z
    .object({ endpoints: z.object({ chatCompletions: endpoint, responses: endpoint }).optional() })
    .optional(),
  controlUi: z.object({ enabled: flag, allowedOrigins: z.array(z.string()).optional() }).optional(),
  /** Tools that `/tools/invoke` refuses, besides the risky ones. */
  tools: z.object({ deny: z.array(z.string()).optional() }).optional(),
});

export const hooksSchema = z.object({
  enabled: flag,
  token: text,
  path: text,
  allowRequestSessionKey: flag,
  allowedAgentIds: z.array(z.string()).optional(),
});
