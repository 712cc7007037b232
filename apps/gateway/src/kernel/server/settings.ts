import { isIP } from "node:net";
import { OpenClawError } from "@openclaw/core";
import { unsetVariableIn } from "@openclaw/internal";
import type { LoadedConfig } from "../config/load.js";

const DEFAULT_PORT = 18_789;

/** Flags, which win over variables, which win over the config. */
export interface Overrides {
  port?: number | undefined;
  bind?: string | undefined;
  auth?: string | undefined;
  token?: string | undefined;
  password?: string | undefined;
}

/** `secret` is undefined when none has been set yet. */
export type Auth =
  { mode: "none"; secret?: undefined } | { mode: "token" | "password"; secret: string | undefined };

export function refuseToStart(reason: string): OpenClawError {
  return new OpenClawError("config_invalid", `The gateway cannot start: ${reason}`);
}

export function addressOf(
  { config, env }: LoadedConfig,
  overrides: Overrides,
): { host: string; port: number } {
  const { mode, bind: configured = "loopback", port: configuredPort, customBindHost } = config.gateway ?? {};
  if (mode === "remote")
    throw refuseToStart('gateway.mode is "remote", which makes this machine a client only.');
  const given = overrides.port ?? (env.OPENCLAW_GATEWAY_PORT || undefined) ?? configuredPort ?? DEFAULT_PORT;
  const port = Number(given);
  if (!Number.isInteger(port) || port < 0 || port > 65_535)
    throw refuseToStart(`${given} is not a port. Correct gateway.port.`);
  const bind = overrides.bind ?? configured;
  const named: Record<string, string | undefined> = {
    loopback: "127.0.0.1",
    auto: "127.0.0.1",
    lan: "0.0.0.0",
    custom: customBindHost,
  };
  const host = named[bind] ?? bind;
  if (!isIP(host))
    throw refuseToStart(`gateway.bind "${bind}" is not supported. Use loopback, lan or an IP address.`);
  return { host, port };
}

export function authOf({ config, env }: LoadedConfig, overrides: Overrides): Auth {
  const { auth = {} } = config.gateway ?? {};
  const token = overrides.token || env.OPENCLAW_GATEWAY_TOKEN || auth.token || undefined;
  const password = overrides.password || env.OPENCLAW_GATEWAY_PASSWORD || auth.password || undefined;
  const flagged = overrides.token ? "token" : overrides.password ? "password" : undefined;
  const mode = overrides.auth ?? flagged ?? auth.mode ?? (password && !token ? "password" : "token");
  if (mode === "none") return { mode };
  if (mode !== "token" && mode !== "password") {
    throw refuseToStart(`gateway.auth.mode "${mode}" is not supported. Use token or password.`);
  }
  const secret = mode === "token" ? token : password;
  const unset = unsetVariableIn(secret);
  if (unset) throw refuseToStart(`gateway.auth.${mode} needs the variable ${unset}, which is not set.`);
  return { mode, secret };
}

export function isLoopback(address: string): boolean {
  return /^(::ffff:)?127\.\d+\.\d+\.\d+$|^::1$/.test(address);
}
