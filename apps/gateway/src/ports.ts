// The ports of the built-in plugins that other people's plugins may use or provide.
export {
  type Bot,
  CHANNEL_KINDS,
  CHATS,
  type ChannelKind,
  type Chats,
  OUTGOING,
  type Outgoing,
} from "./plugins/channels/api.js";
export { SKILL_FOLDERS } from "./plugins/skills/api.js";
