import { type Entry, type StoredEntry, textOf } from "@openclaw/core";
import { Fragment, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { usePage } from "../../shell/page.js";
import { link } from "../../shell/route.js";
import type { Notice } from "../../shell/waiting.js";
import { count, t } from "../../ui/i18n.js";
import { Markdown } from "../../ui/markdown.js";
import { Problem } from "../../ui/states.js";
import { wordNotice } from "../../ui/trouble.js";
import { NoticeCard } from "../inbox/notice.js";
import { Again, type Resend } from "./again.js";
import { Blocks, Reasoning, type ToolResult, ToolUse } from "./blocks.js";
import type { Conversation } from "./conversation.js";
import { Reply } from "./files.js";
import { Working } from "./working.js";

export function Transcript({ conversation, resend }: { conversation: Conversation; resend: Resend }): VNode {
  const { entries, asides, text, thinking, running } = conversation;
  const { results, waiting, unsent } = useMemo(() => indexOf(entries), [entries]);
  const notices = useNoticesAfter(entries, resend.sessionKey);
  const lastSaid = entries.findLast(({ entry }) => entry.type === "user");
  const after = (seq: number): VNode[] => [
    ...asides
      .filter((aside) => aside.seq === seq)
      .map(({ key, text, code }) =>
        code === undefined ? (
          <pre key={key} class="aside">
            {wordNotice(text)}
          </pre>
        ) : (
          <Problem key={key} text={{ code, message: text }} />
        ),
      ),
    ...(notices.get(seq) ?? []).map((notice) => <NoticeCard key={notice.id} notice={notice} />),
  ];
  return (
    <>
      {after(0)}
      {entries.map(({ seq, entry }) => (
        <Fragment key={seq}>
          <Item entry={entry} results={results} />
          {seq === lastSaid?.seq && entry.type === "user" && (
            <Again {...resend} content={entry.content} stopsFirst={running} />
          )}
          {after(seq)}
        </Fragment>
      ))}
      {thinking && <Reasoning text={thinking} />}
      {text && (
        <div class="reply">
          <Markdown text={text} />
        </div>
      )}
      {running && <Working {...conversation} />}
      {waiting.map(({ key, content }) => (
        <div key={key} class="said waiting">
          <Blocks content={content} />
          <small>{t("Waiting", "대기 중")}</small>
        </div>
      ))}
      {unsent.map(({ key, content }) => (
        <div key={key} class="said waiting">
          <Blocks content={content} />
          <small>{t("Not sent, because you stopped", "중지해서 보내지 않았어요")}</small>
          <Again {...resend} content={content} />
        </div>
      ))}
    </>
  );
}

/** By the entry that each follows. The main session shows all notices of its time, and any other only the unread. */
function useNoticesAfter(entries: StoredEntry[], sessionKey: string): Map<number, Notice[]> {
  const { notices = [] } = usePage().waiting.data ?? {};
  const placed = new Map<number, Notice[]>();
  for (const notice of notices) {
    const before = entries.findLast(({ entry }) => entry.time <= notice.time);
    const isOfItsTime = sessionKey.endsWith(":main") && before && notice.sessionKey !== sessionKey;
    if (notice.read && !isOfItsTime) continue;
    const seq = (notice.read ? before : entries.at(-1))?.seq ?? 0;
    placed.set(seq, [...(placed.get(seq) ?? []), notice]);
  }
  return placed;
}

type Input = Extract<Entry, { type: "input" }>["input"];
type Results = Map<string, ToolResult>;

/** Results go by the reply that made the call, since a model may use a call's id again. */
function indexOf(entries: StoredEntry[]): { results: Results; waiting: Input[]; unsent: Input[] } {
  const results: Results = new Map();
  const waiting = new Map<string | undefined, Input>();
  let unsent: Input[] = [];
  let replyId = "";
  for (const { entry } of entries) {
    if (entry.type === "assistant") replyId = entry.id;
    if (entry.type === "tool_result") results.set(`${replyId} ${entry.toolCallId}`, entry);
    if (entry.type === "input") waiting.set(entry.input.key, entry.input);
    if (entry.type === "user") {
      waiting.delete(entry.from?.key);
      unsent = unsent.filter(({ content }) => textOf(content) !== textOf(entry.content));
    }
    for (const key of entry.type === "inputs_dropped" ? entry.keys : []) {
      const input = waiting.get(key);
      if (input) unsent.push(input);
      waiting.delete(key);
    }
  }
  return { results, waiting: [...waiting.values()], unsent };
}

function Item({ entry, results }: { entry: Entry; results: Results }): VNode | null {
  switch (entry.type) {
    case "user":
      return (
        <div class="said">
          <Blocks content={entry.content} />
        </div>
      );
    case "assistant":
      return (
        <div class="reply">
          {entry.content.map((block, index) => {
            if (block.type === "text") return <Reply key={index} text={block.text} />;
            if (block.type === "thinking") return <Reasoning key={index} text={block.thinking} />;
            return <ToolUse key={index} call={block} result={results.get(`${entry.id} ${block.id}`)} />;
          })}
          {entry.provider === "offline" && (
            <a href={link("settings")}>{t("Connect a model", "모델 연결하기")}</a>
          )}
        </div>
      );
    case "checkpoint": {
      if (!entry.summary) return <p class="note">{t("Started afresh", "새로 시작했어요")}</p>;
      const size = count(entry.tokensBefore);
      return (
        <details class="fold">
          <summary>{t(`Compacted from ${size} tokens`, `${size} 토큰을 요약했어요`)}</summary>
          <Markdown text={entry.summary} />
        </details>
      );
    }
    case "notice":
      return <p class="note">{wordNotice(entry.text)}</p>;
    case "turn_ended":
      return entry.status === "aborted" ? (
        <p class="note">{t("Stopped", "중지했어요")}</p>
      ) : (
        <Problem text={entry.error} />
      );
    default:
      return null;
  }
}
