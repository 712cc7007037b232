import type { Channel } from "@openclaw/channels";
import { renderPlain } from "@openclaw/channels/markup";
import { OpenClawError } from "@openclaw/core";
import { conveyor } from "../channels/api.js";
import { deskFor, type KakaoOptions } from "./desk.js";
import { PART_CHARS, type Part } from "./skill.js";

/** A chatbot can only answer. So sending stores a text, and the user's requests take it away. */
export function kakaoChannel(options: KakaoOptions): Channel {
  const refuse = (what: string): Promise<never> =>
    Promise.reject(new OpenClawError("channel_refused", `A KakaoTalk chatbot cannot ${what}.`));
  return {
    cannot: ["edit"],
    identify: async () => "your KakaoTalk channel",

    async listen(receiver, signal) {
      const over = new AbortController();
      const { desk, idle } = deskFor(options, receiver, over.signal);
      const { fail, ended } = conveyor(signal);
      const close = options.open((request) =>
        desk(request).catch((error: unknown) => {
          fail(error);
          throw error;
        }),
      );
      await ended.finally(() => {
        close();
        over.abort();
        return idle();
      });
    },

    render: (markdown) => renderPlain(markdown, PART_CHARS),

    async send({ to }, message) {
      const content =
        "text" in message ? message : "url" in message.file ? { text: message.file.url } : undefined;
      if (!content || content.text.length > PART_CHARS) return refuse("send files");
      const part = {
        id: crypto.randomUUID(),
        text: content.text,
        buttons: "buttons" in content ? content.buttons : undefined,
      };
      await options.notes.update<Part[]>(to, (waiting = []) => [...waiting, part]);
      return part.id;
    },

    edit: () => refuse("edit a message"),
    remove: () => refuse("remove a message"),
    typing: async () => {},
  };
}
