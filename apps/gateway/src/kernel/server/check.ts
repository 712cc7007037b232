import { messageOf } from "@openclaw/core";
import type { Check, Finding } from "../contract/check.js";
import type { PluginContext } from "../contract/context.js";
import { addressOf, authOf, isLoopback } from "./settings.js";

const SHORTEST_SAFE_SECRET = 16;

export const gatewayCheck: Check<PluginContext> = { area: "gateway", run: (_, context) => examine(context) };

async function examine(context: PluginContext): Promise<Finding[]> {
  const loaded = await context.config.current();
  if (loaded.config.gateway?.mode === "remote") return [];
  let settings: [ReturnType<typeof addressOf>, ReturnType<typeof authOf>];
  try {
    settings = [addressOf(loaded, {}), authOf(loaded, {})];
  } catch (error) {
    return [{ level: "warning", message: messageOf(error) }];
  }
  const [{ host: bind, port }, { mode, secret }] = settings;
  const isExposed = !isLoopback(bind);
  const local = "Run `openclaw config set gateway.bind loopback`, and reach it over SSH or a TLS proxy.";
  const findings: (Finding | false)[] = [
    mode === "none" && {
      level: isExposed ? "error" : "warning",
      message: isExposed
        ? `The gateway would be exposed on ${bind}:${port} with no authentication, so it refuses to start.`
        : "The gateway has no authentication, so any program on this machine can run commands as you.",
      advice: "Run `openclaw config set gateway.auth.mode token`.",
    },
    isExposed &&
      mode !== "none" && {
        level: "warning",
        message: `The gateway is exposed to the network on ${bind}:${port}, and its ${mode} travels unencrypted.`,
        advice: local,
      },
    secret !== undefined &&
      secret.length < SHORTEST_SAFE_SECRET && {
        level: isExposed ? "error" : "warning",
        message: `The gateway's ${mode} has only ${secret.length} characters, and could be guessed.`,
        advice: `Set a longer gateway.auth.${mode}.`,
      },
    loaded.config.gateway?.controlUi?.allowedOrigins?.includes("*") === true && {
      level: "warning",
      message: 'gateway.controlUi.allowedOrigins has "*".',
      advice: "Name the origins that you use.",
    },
  ];
  return findings.filter((finding) => finding !== false);
}
