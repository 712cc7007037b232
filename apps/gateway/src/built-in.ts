import { access } from "./plugins/access/index.js";
import { agents } from "./plugins/agents/index.js";
import { backup } from "./plugins/backup/index.js";
import { browser } from "./plugins/browser/index.js";
import { callers } from "./plugins/callers/index.js";
import { channels } from "./plugins/channels/index.js";
import { chat } from "./plugins/chat/index.js";
import { containment } from "./plugins/containment/index.js";
import { discord } from "./plugins/discord/index.js";
import { doctor } from "./plugins/doctor/index.js";
import { email } from "./plugins/email/index.js";
import { inbox } from "./plugins/inbox/index.js";
import { installed } from "./plugins/installed/index.js";
import { invoke } from "./plugins/invoke/index.js";
import { kakao } from "./plugins/kakao/index.js";
import { mcp } from "./plugins/mcp/index.js";
import { media } from "./plugins/media/index.js";
import { memory } from "./plugins/memory/index.js";
import { offline } from "./plugins/offline/index.js";
import { openai } from "./plugins/openai/index.js";
import { page } from "./plugins/page/index.js";
import { pins } from "./plugins/pins/index.js";
import { rehearsals } from "./plugins/rehearsals/index.js";
import { replay } from "./plugins/replay/index.js";
import { schedules } from "./plugins/schedules/index.js";
import { sessions } from "./plugins/sessions/index.js";
import { skills } from "./plugins/skills/index.js";
import { slack } from "./plugins/slack/index.js";
import { status } from "./plugins/status/index.js";
import { storageCopy } from "./plugins/storage-copy/index.js";
import { subagents } from "./plugins/subagents/index.js";
import { switching } from "./plugins/switching/index.js";
import { telegram } from "./plugins/telegram/index.js";
import { tools } from "./plugins/tools/index.js";
import { undo } from "./plugins/undo/index.js";
import { webhooks } from "./plugins/webhooks/index.js";
import { workspace } from "./plugins/workspace/index.js";

/**
 * The map of the product. An agent gets tools and prompt sections in this order, so a plugin that adds any goes after
 * those that do already. To leave a feature out, take it off the list.
 */
export const BUILT_IN = [
  switching,
  doctor,
  workspace,
  tools,
  media,
  mcp,
  skills,
  memory,
  channels,
  telegram,
  discord,
  slack,
  kakao,
  email,
  inbox,
  schedules,
  undo,
  rehearsals,
  replay,
  subagents,
  pins,
  browser,
  access,
  containment,
  chat,
  sessions,
  agents,
  offline,
  status,
  backup,
  storageCopy,
  openai,
  invoke,
  webhooks,
  callers,
  page,
  installed,
] as const;
