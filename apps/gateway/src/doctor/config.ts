import { isAbsolute } from "node:path";
import { messageOf } from "@openclaw/core";
import { parseKeyPath, valueAt } from "@openclaw/fs-storage";
import { addressOf, authOf, isLoopback } from "../server/settings.js";
import type { Check, Finding } from "./finding.js";
import { explainIgnored } from "./ignored-keys.js";

const SHORTEST_SAFE_SECRET = 16;

export const checkConfig: Check = async ({ host }) => {
  const { ignored, warnings, value } = await host.config.inspect();
  return [
    ...ignored.map((path) => explainIgnored(path, valueAt(value, parseKeyPath(path)))),
    ...warnings.map(
      ({ path, message }): Finding => ({
        level: "warning",
        message: `${path}: ${message}.`,
        advice: isAbsolute(path) ? undefined : `Variables can go in ${host.paths.stateDir}/.env.`,
      }),
    ),
  ];
};

export const checkGateway: Check = async ({ host }) => {
  const loaded = await host.config.current();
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
};

export const checkChannels: Check = async ({ host, offline }) => {
  if (!(await host.config.current()).config.channels?.telegram) return [];
  const accounts = await (await import("../channels/index.js")).accountStatuses(host, !offline);
  const deaf = accounts.flatMap(({ channel, accountId, deafness }): Finding[] =>
    deafness ? [{ level: "warning", message: `${channel}:${accountId}: ${deafness}` }] : [],
  );
  const others = accounts.flatMap(({ channel, accountId, enabled, problem, owners, dmPolicy }): Finding[] => {
    const name = `${channel}:${accountId}`;
    if (!enabled) return [];
    if (problem) return [{ level: "error", message: `${name}: ${problem}` }];
    if (dmPolicy === "open")
      return [
        {
          level: "warning",
          message: `Anyone can talk to ${name} at your cost.`,
          advice: "Set a budget, or another dmPolicy.",
        },
      ];
    const advice = "Write to the bot and approve its code, or set commands.ownerAllowFrom.";
    return owners.length === 0
      ? [{ level: "warning", message: `${name} has no owner, so nobody gets tools or memory there.`, advice }]
      : [];
  });
  return [...others, ...deaf];
};
