import type { Command } from "commander";

type Entry = [summary: string, load: () => Promise<{ define(command: Command): void }>];

/** In the order that help shows them. Only the command that was asked for is loaded. */
export const COMMANDS: Record<string, Entry> = {
  onboard: ["Connect a model, step by step", () => import("./onboard.js")],
  setup: ["Create the state directory and a workspace", () => import("./setup.js")],
  agent: ["Send one message and print the reply", () => import("./agent.js")],
  chat: ["Talk to an agent in the terminal", () => import("./chat.js")],
  rehearse: ["Try a message first, and see what it would change", () => import("./rehearse.js")],
  undo: ["Take back what a turn did to the workspace", () => import("./undo.js")],
  history: ["Show who changed a workspace file, and restore a version", () => import("./history.js")],
  replay: ["Rerun past turns after an edit, and compare", () => import("./replay.js")],
  why: ["Show the request behind a past reply", () => import("./why.js")],
  prompt: ["Show exactly what the model will get", () => import("./prompt.js")],
  status: ["Show agents, models, protection and warnings", () => import("./status.js")],
  agents: ["List, add and delete agents", () => import("./agents.js")],
  sessions: ["List, read, copy and mend sessions", () => import("./sessions.js")],
  skills: ["List, install, audit and write skills", () => import("./skills.js")],
  memory: ["Search an agent's notes", () => import("./memory.js")],
  approvals: ["Choose which commands may run", () => import("./approvals.js")],
  mcp: ["List, add and remove MCP servers", () => import("./mcp.js")],
  channels: ["Connect Telegram", () => import("./channels.js")],
  pairing: ["Let people in who write to your bot", () => import("./pairing.js")],
  message: ["Send to a chat, with no model call", () => import("./message.js")],
  pin: ["Keep standing rules word for word", () => import("./pin.js")],
  cron: ["Run jobs at set times", () => import("./cron.js")],
  heartbeat: ["Have an agent go through HEARTBEAT.md now and then", () => import("./heartbeat.js")],
  usage: ["Show tokens and cost", () => import("./usage.js")],
  models: ["List models and choose one", () => import("./models.js")],
  gateway: ["Keep the runtime running, for the web page and other clients", () => import("./gateway.js")],
  dashboard: ["Open the web page", () => import("./dashboard.js")],
  health: ["Check the running gateway", () => import("./health.js")],
  logs: ["Read the gateway's log", () => import("./logs.js")],
  devices: ["Admit clients on other machines", () => import("./devices.js")],
  config: ["Read and change openclaw.json", () => import("./config.js")],
};
