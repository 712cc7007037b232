import { deepStrictEqual, ok, rejects } from "node:assert";
import type { Suite } from "@openclaw/core/testing";
import { type Channel, type Chat, type Incoming, type Receiver, TryLater } from "../channel.js";

/** A channel, and the other end of a stand-in for its service that refuses what the real one refuses. */
export interface ChannelHarness {
  channel: Channel;
  /** A direct chat that the bot may write to. */
  chat: Chat;
  /** The person in that chat writes. */
  say(text: string): void | Promise<void>;
  /** The bot's messages in that chat as the person now reads them, without markup. */
  read(): string[] | Promise<string[]>;
  /** The service answers the next message with "too many requests". Left out if sending makes no request. */
  throttle?(): void | Promise<void>;
}

/** What every `Channel` must do. Give each check a new harness. */
export const channelSuite: Suite<ChannelHarness> = {
  async "hands over messages in order, with their chat"({ channel, chat, say }) {
    await say("하나");
    await say("two");
    const got = await take(channel, 2);
    deepStrictEqual(
      got.map((message) => [message.text, message.kind, message.chat.to]),
      ["하나", "two"].map((text) => [text, "direct", chat.to]),
    );
    ok(got[0]?.id !== got[1]?.id, "Two messages have the same id.");
  },

  async "hands a message over again, under the same id, if it was not made durable"({ channel, say }) {
    await say("keep me");
    let id: string | undefined;
    const failing = receiverOf((message) => {
      id = message.id;
      throw new Error("The disk is full.");
    });
    await rejects(channel.listen(failing, new AbortController().signal));
    deepStrictEqual((await take(channel, 1))[0]?.id, id);
  },

  async "sends a long text with code in parts that lose nothing"({ channel, chat, read }) {
    const code = Array.from({ length: 400 }, (_, line) => `if (a < b && c) f(${line});`).join("\n");
    for (const text of channel.render(`Before\n\n\`\`\`js\n${code}\n\`\`\`\n\nAfter`))
      await channel.send(chat, { text });
    deepStrictEqual((await read()).join("").replace(/\s/g, ""), `Before${code}After`.replace(/\s/g, ""));
  },

  async "renders nothing for a blank text"({ channel }) {
    deepStrictEqual(channel.render(" \n"), []);
  },

  async "edits a message, also to the text it has, and removes it"({ channel, chat, read }) {
    if (channel.cannot?.includes("edit")) return rejects(channel.edit(chat, "1", "final"));
    const [draft = "", final = ""] = ["draft", "final"].flatMap((text) => channel.render(text));
    const id = await channel.send(chat, { text: draft });
    await channel.edit(chat, id, final);
    await channel.edit(chat, id, final);
    deepStrictEqual(await read(), ["final"]);
    await channel.remove(chat, id);
    deepStrictEqual(await read(), []);
  },

  async "tells a failure that may pass from one that will not"({ channel, chat, throttle }) {
    if (!throttle) return ok(await channel.send(chat, { text: "kept" }));
    await throttle();
    await rejects(channel.send(chat, { text: "soon" }), TryLater);
    await rejects(channel.send({ to: "0" }, { text: "never" }), (error) => !(error instanceof TryLater));
  },
};

function receiverOf(onMessage: (message: Incoming) => void): Receiver {
  return { message: async (message) => onMessage(message), press: async () => ({ text: "", spent: false }) };
}

async function take(channel: Channel, count: number): Promise<Incoming[]> {
  const enough = new AbortController();
  const got: Incoming[] = [];
  await channel.listen(
    receiverOf((message) => got.push(message) === count && enough.abort()),
    enough.signal,
  );
  return got;
}
