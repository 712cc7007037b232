import { fileURLToPath } from "node:url";
import type { Api, HostOptions } from "@openclaw/gateway";
import type { Client } from "@openclaw/protocol";
import type { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { warn } from "./terminal/output.js";

export type Gateway = Client<Api>;
export type Result<Name extends keyof Api["methods"]> = Api["methods"][Name]["result"];

export interface GatewayFlags {
  local?: boolean;
  url?: string;
  token?: string;
}

/** What the bundle ships beside its code, and who has started it. */
export const SHIPPED = {
  version: manifest.version,
  byPerson: Boolean(process.stdin.isTTY && process.stderr.isTTY),
  bundledSkillsDir: fileURLToPath(new URL("skills", import.meta.url)),
  webDir: fileURLToPath(new URL("web", import.meta.url)),
};

const LINGER_MS = 1000;

const EMBEDDED: HostOptions = { ...SHIPPED, log: (level, message) => level === "warn" && warn(message) };

/** For when a command is done: a timer or socket that a plugin left open must not keep the process alive. */
export function exitSoon(): void {
  const flush = (stream: NodeJS.WriteStream): Promise<unknown> =>
    new Promise((done) => stream.write("", done));
  setTimeout(
    () => Promise.all([process.stdout, process.stderr].map(flush)).then(() => process.exit()),
    LINGER_MS,
  ).unref();
}

/** Gives the function to call once the command has run. */
export async function openPluginCommands(program: Command): Promise<() => Promise<void>> {
  const close = await (await import("@openclaw/gateway")).addPluginCommands(program, EMBEDDED);
  return () => close().finally(exitSoon);
}

/** The gateway named, else the one that is running, else one inside this process. Commands cannot tell which. */
export async function openGateway({
  local,
  url,
  token = process.env.OPENCLAW_GATEWAY_TOKEN,
}: GatewayFlags): Promise<Gateway> {
  const { embedGateway, runningGateway } = await import("@openclaw/gateway");
  const address = url ? { url, token } : local ? undefined : await runningGateway(process.env);
  if (!address) {
    // Plugins print with `console`, and standard output is for the command's answer alone.
    console.log = console.info = console.debug = console.error;
    return embedGateway(EMBEDDED);
  }
  const [{ connect }, { WebSocket }] = await Promise.all([import("@openclaw/protocol"), import("ws")]);
  const client = { id: "cli", mode: "cli", version: SHIPPED.version, platform: process.platform } as const;
  return connect<Api>({ ...address, WebSocket, client, caps: ["quiet"] });
}
