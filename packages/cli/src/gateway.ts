import { fileURLToPath } from "node:url";
import type { Api } from "@openclaw/gateway";
import type { Client } from "@openclaw/protocol";
import manifest from "../package.json" with { type: "json" };
import { warn } from "./terminal/output.js";

export type Gateway = Client<Api>;
export type Result<Name extends keyof Api["methods"]> = Api["methods"][Name]["result"];

export interface GatewayFlags {
  local?: boolean;
  url?: string;
  token?: string;
}

/** What the bundle ships beside its code. */
export const SHIPPED = {
  version: manifest.version,
  bundledSkillsDir: fileURLToPath(new URL("skills", import.meta.url)),
  webDir: fileURLToPath(new URL("web", import.meta.url)),
};

/** The gateway named, else the one that is running, else one inside this process. Commands cannot tell which. */
export async function openGateway({
  local,
  url,
  token = process.env.OPENCLAW_GATEWAY_TOKEN,
}: GatewayFlags): Promise<Gateway> {
  const { embedGateway, runningGateway } = await import("@openclaw/gateway");
  const address = url ? { url, token } : local ? undefined : await runningGateway(process.env);
  if (!address)
    return embedGateway({ ...SHIPPED, log: (level, message) => level === "warn" && warn(message) });
  const [{ connect }, { WebSocket }] = await Promise.all([import("@openclaw/protocol"), import("ws")]);
  const client = { id: "cli", mode: "cli", version: SHIPPED.version, platform: process.platform } as const;
  return connect<Api>({ ...address, WebSocket, client, caps: ["quiet"] });
}
