import type { ChatRules } from "@openclaw/channels/config";
import { type Place, roomFrom, unsupportedIn, userIds } from "../channels/api.js";
import type { SlackKeys } from "./config.js";

export function rulesOf(keys: SlackKeys): ChatRules {
  const { dm } = keys;
  return {
    ...keys,
    dmPolicy: dm?.enabled === false ? "disabled" : (keys.dmPolicy ?? dm?.policy),
    allowFrom: userIds(keys.allowFrom ?? dm?.allowFrom),
    groups: Object.fromEntries(placesOf(keys).map(([key, place]) => [key, roomFrom(place)])),
  };
}

export function problemOf(keys: SlackKeys): string | undefined {
  const { mode = "socket", dm, dms, execApprovals, actions } = keys;
  if (mode !== "socket")
    return `The mode "${mode}" is not supported. Turn on Socket Mode, set appToken and remove mode.`;
  const isNarrowed = placesOf(keys).some(
    ([, place]) => place.ignoreOtherMentions && place.requireMention === false,
  );
  return unsupportedIn({
    ...{ dms, execApprovals },
    "dm.groupChannels": dm?.groupEnabled ? dm.groupChannels : undefined,
    "actions.messages": actions?.messages === false || undefined,
    ignoreOtherMentions: isNarrowed || undefined,
  });
}

function placesOf({ channels, groupPolicy, requireMention }: SlackKeys): [string, Place][] {
  return Object.entries({ ...(groupPolicy === "open" && { "*": {} }), ...channels }).map(([key, place]) => [
    key.replace(/^(#|channel:)/, ""),
    { requireMention, ...channels?.["*"], enabled: true, allow: true, ...place },
  ]);
}
