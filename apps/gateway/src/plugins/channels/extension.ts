import { type Address, addressOf, idsOn, parseReply, roomOf } from "@openclaw/channels";
import type { ChatRules } from "@openclaw/channels/config";
import type { Deed } from "@openclaw/core";
import {
  ALLOW,
  type CallContext,
  defineTool,
  type Extension,
  jsonResult,
  OpenClawError,
  type Origin,
  type Section,
  type ToolResult,
} from "@openclaw/core";
import * as z from "zod";
import { configuredAccounts } from "./accounts.js";
import type { Context, Parts } from "./config.js";
import { isOwnersChat, peopleOn, resolveAddress } from "./destination.js";
import { readMedia } from "./files.js";
import { postAndWait } from "./post.js";

const optionalId = z.coerce.string().optional();
/** The last ones are understood but not advertised, because every request pays for the schema. */
const advertised = {
  action: z.enum(["send"]).optional(),
  message: z.string().optional(),
  media: z.string().optional().describe("Workspace path or URL"),
  target: optionalId.describe("Chat id. Default: this chat, else the owner"),
  channel: z.string().optional(),
  threadId: optionalId,
};
const argsSchema = z.object({
  ...advertised,
  targets: z.array(z.coerce.string()).max(0, "Send to one target at a time").optional(),
  accountId: z.string().optional(),
  caption: z.string().optional(),
  replyTo: optionalId,
  silent: z.boolean().optional(),
  asVoice: z.boolean().optional(),
  dryRun: z.boolean().optional(),
});

type Args = z.infer<typeof argsSchema>;

/** The `message` tool, and what an agent has to know in a group. */
export function chatExtension({ context, loaded }: Parts): Extension {
  const tool = defineTool({
    name: "message",
    exposes: false,
    description:
      "Send a chat message or file. An ordinary reply needs no tool. If this sent your answer, reply NO_REPLY.",
    input: z.looseObject(advertised),
    access: "owner",
    acts: "network",
    foresee: (args, call) => deedsOf(context, argsSchema.parse(args), call.origin),
    run: (args, call) => send(context, argsSchema.parse(args), call),
  });

  function groupSection(origin: Origin): Section[] {
    const address = origin.chat === "group" ? addressOf(origin) : undefined;
    const account = configuredAccounts(context, loaded).find(
      ({ channel, accountId }) => channel === address?.channel && accountId === address.accountId,
    );
    if (!address || !account) return [];
    const lines = [
      "This is a group chat: all its members read your replies. To stay silent, reply NO_REPLY.",
      roomOf(account.rules, { ...address, to: namedId(account.rules, address, origin) })?.systemPrompt,
    ];
    return [{ id: "group", text: lines.filter(Boolean).join("\n") }];
  }

  return {
    name: "channels",
    tools: ({ origin }) => (origin.sender === "owner" && origin.source !== "subagent" ? [tool] : []),
    sections: ({ origin }) => [...chatSection(origin), ...groupSection(origin)],
    async policy({ name, args }, { origin }) {
      if (name !== tool.name) return ALLOW;
      if (origin.sender !== "owner")
        return { kind: "deny", reason: "The tool message is only for the owner." };
      const wanted = argsSchema.safeParse(args).data;
      // The tool itself reports arguments or a destination that are no good.
      const address = wanted && (await destinationOf(context, wanted, origin).catch(() => undefined));
      if (!address || address.to === addressOf(origin)?.to || (await isKnown(context, address))) return ALLOW;
      return {
        kind: "ask",
        question: `Send a message to ${address.channel} chat ${address.to}, which the config does not name?`,
        hint: "List the chat under allowFrom or groups.",
      };
    },
  };
}

function chatSection(origin: Origin): Section[] {
  if (!addressOf(origin)) return [{ id: "chat", text: "" }];
  const reader = origin.sender === "owner" ? "the owner" : "a guest";
  const lines = [
    `You are in ${origin.channel}${origin.chat === "direct" ? `, where only ${reader} reads your replies` : ""}.`,
    origin.sender === "owner" && "To attach a file of the workspace, put MEDIA:<path> on a line of its own.",
  ];
  return [{ id: "chat", text: lines.filter(Boolean).join(" ") }];
}

/** Answering the owner, or the chat that the turn came from, is no way out. */
async function deedsOf(context: Context, args: Args, origin: Origin): Promise<Deed[]> {
  const address = await destinationOf(context, args, origin);
  const { text, media } = parseReply(args.message || args.caption || "");
  const attached = [...media, ...(args.media ? [args.media] : [])];
  const here = addressOf(origin);
  const isReply =
    (address.channel === here?.channel && address.to === here.to) || (await isOwnersChat(context, address));
  const what = [text, ...attached.map((source) => `Attached: ${source}`)].join("\n");
  return [
    ...attached.filter((source) => /^https?:/i.test(source)).map((url): Deed => ({ kind: "fetch", url })),
    ...(isReply ? [] : [{ kind: "send", to: `${address.channel} chat ${address.to}`, what } as const]),
  ];
}

/** A group that has moved may still be in the config under its former id. */
function namedId({ groups }: ChatRules, { to }: Address, { route }: Origin): string {
  return groups?.[to] ? to : (route?.formerly ?? to);
}

function destinationOf(context: Context, args: Args, origin: Origin): Promise<Address> {
  const here = addressOf(origin);
  const isHere = !args.target || args.target === here?.to;
  return resolveAddress(context, {
    channel: args.channel ?? here?.channel,
    accountId: args.accountId ?? here?.accountId,
    to: args.target || here?.to,
    threadId: args.threadId ?? (isHere ? here?.threadId : undefined),
  });
}

async function isKnown(context: Context, { channel, to, person = to }: Address): Promise<boolean> {
  const { owners, paired } = await peopleOn(context, channel);
  const named = configuredAccounts(context, await context.config.current())
    .filter((account) => account.channel === channel)
    .flatMap(({ rules }) => [
      ...idsOn(channel, rules.allowFrom),
      ...Object.keys(rules.groups ?? {}).flatMap((key) => key.split("/").slice(-1)),
    ]);
  return [...owners, ...paired.map(({ id }) => id), ...named].includes(person);
}

async function send(context: Context, args: Args, call: CallContext): Promise<ToolResult> {
  const { agentId, sessionKey, origin, turnId, callId } = call;
  const address = await destinationOf(context, args, origin);
  const reply = parseReply(args.message || args.caption || "");
  const media = [...reply.media, ...(args.media ? [args.media] : [])];
  if (!reply.text && media.length === 0) throw new OpenClawError("empty_input", "Give a message or media.");
  const author = { agentId, sender: origin.sender, chat: origin.chat };
  for (const path of media.filter((source) => !/^https?:/i.test(source)))
    await readMedia(context, path, author);
  if (args.dryRun) return jsonResult({ dryRun: true, ...address });
  const { replyTo, silent: quiet, asVoice = reply.asVoice } = args;
  const letter = {
    address,
    author,
    text: reply.text,
    media,
    replyTo,
    quiet,
    asVoice,
    source: { sessionKey },
  };
  // Some models number their calls from the start in every step.
  const outcome = await postAndWait(context, `tool:${turnId}:${call.earlierCalls.length}:${callId}`, letter);
  return { ...jsonResult({ ...outcome, to: address.to }), isError: outcome.status === "refused" };
}
