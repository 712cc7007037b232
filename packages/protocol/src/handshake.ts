import * as z from "zod";

/** Version 4 differs from 3 in that a chat delta also carries `deltaText`. */
export const PROTOCOLS = [3, 4] as const;

export const connectParamsSchema = z.object({
  minProtocol: z.int(),
  maxProtocol: z.int(),
  client: z.object({
    id: z.string().min(1).max(100),
    displayName: z.string().max(200).optional(),
    version: z.string(),
    platform: z.string().max(100),
    deviceFamily: z.string().optional(),
    mode: z.enum(["cli", "ui", "webchat", "backend", "node", "worker", "probe", "test"]),
  }),
  role: z.literal("operator").default("operator"),
  scopes: z.array(z.string()).default([]),
  /** `tool-events` adds tool activity to the `agent` events. `quiet` turns off every event that was not asked for. */
  caps: z.array(z.string()).default([]),
  auth: z
    .object({
      token: z.string().optional(),
      password: z.string().optional(),
      deviceToken: z.string().optional(),
    })
    .default({}),
  device: z
    .object({
      id: z.string(),
      publicKey: z.string(),
      signature: z.string(),
      signedAt: z.number(),
      nonce: z.string(),
    })
    .optional(),
});

export type ConnectParams = z.output<typeof connectParamsSchema>;

export interface HelloOk {
  type: "hello-ok";
  protocol: number;
  server: { version: string; connId: string };
  features: { methods: string[]; events: string[] };
  snapshot: {
    presence: never[];
    health: object;
    stateVersion: { presence: number; health: number };
    uptimeMs: number;
    authMode: string;
    sessionDefaults: { defaultAgentId: string; mainKey: string; mainSessionKey: string; scope: string };
  };
  auth: { role: string; scopes: string[]; deviceToken?: string | undefined };
  policy: { maxPayload: number; maxBufferedBytes: number; tickIntervalMs: number };
}
