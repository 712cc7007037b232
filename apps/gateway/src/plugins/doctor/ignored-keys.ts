import { isRecord } from "@openclaw/internal";
import type { Finding } from "../../plugin.js";

type Meaning = [keys: RegExp, level: Finding["level"], loss: string];

/** OpenClaw's keys that have no effect here, and what goes with them. The first match counts. */
const MEANINGS: Meaning[] = [
  [
    /^(update|telemetry|diagnostics)$|^models\.(pricing|catalogRefresh)$/,
    "note",
    "Nothing is lost: no updates, prices or telemetry are fetched or sent.",
  ],
  [
    /^auth$/,
    "note",
    "Stored API keys are used, the first for each provider. There is no rotation and no OAuth login.",
  ],
  [/^logging$/, "note", "The log is always in the state directory; `openclaw logs` reads it."],
  [/^discovery$/, "note", "The gateway does not announce itself on the local network."],
  [
    /^(ui|cli)$|^gateway\.reload$|^skills\.(install|load\.watch\w*)$/,
    "note",
    "It tunes a part of OpenClaw that needs no setting here.",
  ],
  [/^gateway\.tailscale$/, "warning", "Tailscale is not set up for you. Run `tailscale serve` yourself."],
  [
    /^gateway\.tls$/,
    "warning",
    "The gateway speaks plain HTTP. Put a proxy in front for TLS; clients still need the token.",
  ],
  [
    /^(nodeHost|canvasHost|gateway\.nodes)$/,
    "warning",
    "There are no nodes and no canvas, so the companion apps lend the agent nothing.",
  ],
  [
    /^browser\./,
    "warning",
    "Each agent has one browser on this machine, with a profile of its own. Private hosts go by tools.web.fetch.allowPrivateHosts.",
  ],
  [
    /^(talk|audio|tts|messages\.tts)$/,
    "warning",
    "Speech is neither made nor transcribed, and video is not understood.",
  ],
  [/^channels\.(telegram|discord|slack|kakao|email)\./, "warning", "The chat app works without this option."],
  [
    /^(channels\.|web$)/,
    "warning",
    "This chat app is not connected. The channels are Telegram, Discord, Slack, KakaoTalk and e-mail.",
  ],
  [
    /^(agent|routing|identity|telegram|whatsapp|discord|slack|signal|imessage)$/,
    "warning",
    "It is from an early layout of the config. Such settings now go under agents, bindings and channels.",
  ],
  [/^broadcast$/, "warning", "A message goes to one agent only."],
  [/^plugins\.installs$/, "note", "A plugin is found by its folder, so no record of the install is needed."],
  [
    /^plugins\.slots$/,
    "warning",
    "No plugin replaces the built-in memory or compaction. Its tools and hooks run beside them.",
  ],
  [
    /^plugins\./,
    "warning",
    "Plugins run without this option. `openclaw plugins list` shows what each one lacks.",
  ],
  [
    /^hooks\.internal$/,
    "warning",
    "Internal hooks do not run: no note is saved on /new, and BOOT.md is not read.",
  ],
  [/^hooks\./, "warning", "Only /hooks/agent and /hooks/wake are served, with no mappings and no Gmail."],
  [
    /^tools\.elevated$/,
    "warning",
    "No sender can lift the sandbox from a chat. Use tools.exec and sandbox.mode.",
  ],
  [/^approvals$/, "warning", "Approvals are asked where the turn came from, and are not forwarded."],
  [
    /^acp$|\.(cliBackends|agentRuntime|embeddedHarness)$/,
    "warning",
    "Other agent programs are not driven. Every agent runs on the built-in runtime.",
  ],
  [
    /\.sandbox\./,
    "warning",
    "The sandbox is the operating system's, not a container, so this has no counterpart.",
  ],
  [
    /\.memoryFlush\./,
    "warning",
    "Lasting facts are picked out by the request that summarises, with its own prompt.",
  ],
  [
    /^messages\.queue\./,
    "warning",
    "Waiting messages are neither delayed nor dropped. One past the cap is refused.",
  ],
  [
    /\.(compaction\.|contextPruning$|contextTokens$)/,
    "warning",
    "Compaction follows the model's window and keepRecentTokens alone.",
  ],
  [/^memory\.|\.memorySearch\./, "warning", "Memory search runs with its own index and ranking."],
  [
    /\.(image|pdf|imageGeneration|videoGeneration|musicGeneration|utility)Model$/,
    "warning",
    "There is no separate model for this. The agent's own is used where it can be.",
  ],
  [
    /\.(blockStreaming\w*|humanDelay|typing\w*)$|^messages\.(\w*([aA]ck|Prefix|Reaction)\w*|inbound)$/,
    "warning",
    "Chat replies are one message that grows, with no prefix, reaction, delay or debounce.",
  ],
  [/\.maxConcurrent$/, "warning", "Sessions run side by side with no limit. Use budget to cap spending."],
  [/\.groupChat$/, "warning", "In a group, only an @mention or a reply wakes the agent."],
  [/\.heartbeat\./, "note", "The heartbeat works without this option."],
  [/\.subagents\./, "warning", "Sub-agents work without this option."],
  [/\.(verbose|reasoning|elevated)Default$|\.timeFormat$/, "note", "It changes only what is displayed."],
  [/^commands\./, "warning", "Slash commands are always on, and there is no /bash, /config or /restart."],
  [
    /^session\.(maintenance|store)$|^cron\.sessionRetention$/,
    "warning",
    "Sessions stay in the agent's folder until `openclaw sessions cleanup`.",
  ],
];

export function explainIgnored(path: string, value: unknown): Finding {
  const [, level, loss] = MEANINGS.find(([keys]) => keys.test(path)) ?? [];
  if (!loss) {
    const advice = `Check its spelling against \`openclaw config schema\`, or remove it with \`openclaw config unset ${path}\`.`;
    return {
      level: "warning",
      message: `${path} is ignored. Whatever it was meant to do does not happen.`,
      advice,
    };
  }
  const isOff = value === false || (isRecord(value) && (value.enabled === false || value.mode === "off"));
  return isOff
    ? { level: "note", message: `${path} is ignored. Nothing is lost, since it is turned off.` }
    : { level: level ?? "warning", message: `${path} is ignored. ${loss}` };
}
