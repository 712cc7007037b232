import type { Entry, StoredEntry } from "@openclaw/core";
import { Fragment, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { count, t } from "../../ui/i18n.js";
import { Markdown } from "../../ui/markdown.js";
import { Problem } from "../../ui/states.js";
import { Blocks, Reasoning, type ToolResult, ToolUse } from "./blocks.js";
import type { Conversation } from "./conversation.js";
import { Reply } from "./files.js";

export function Transcript({ entries, asides, text, thinking, running }: Conversation): VNode {
  const { results, waiting } = useMemo(() => indexOf(entries), [entries]);
  const asidesAfter = (seq: number): VNode[] =>
    asides
      .filter((aside) => aside.seq === seq)
      .map(({ key, text, failed }) =>
        failed ? (
          <Problem key={key} text={text} />
        ) : (
          <pre key={key} class="aside">
            {text}
          </pre>
        ),
      );
  return (
    <>
      {asidesAfter(0)}
      {entries.map(({ seq, entry }) => (
        <Fragment key={seq}>
          <Item entry={entry} results={results} />
          {asidesAfter(seq)}
        </Fragment>
      ))}
      {thinking && <Reasoning text={thinking} />}
      {text && (
        <div class="reply">
          <Markdown text={text} />
        </div>
      )}
      {running && (
        <div class="working" role="status" aria-label={t("Working", "작업 중")}>
          <i />
          <i />
          <i />
        </div>
      )}
      {waiting.map(({ key, content }) => (
        <div key={key} class="said waiting">
          <Blocks content={content} />
          <small>{t("Waiting", "대기 중")}</small>
        </div>
      ))}
    </>
  );
}

type Input = Extract<Entry, { type: "input" }>["input"];
type Results = Map<string, ToolResult>;

/** Results go by the reply that made the call, since a model may use a call's id again. */
function indexOf(entries: StoredEntry[]): { results: Results; waiting: Input[] } {
  const results: Results = new Map();
  const waiting = new Map<string | undefined, Input>();
  let replyId = "";
  for (const { entry } of entries) {
    if (entry.type === "assistant") replyId = entry.id;
    if (entry.type === "tool_result") results.set(`${replyId} ${entry.toolCallId}`, entry);
    if (entry.type === "input") waiting.set(entry.input.key, entry.input);
    if (entry.type === "user") waiting.delete(entry.from?.key);
    if (entry.type === "inputs_dropped") for (const key of entry.keys) waiting.delete(key);
  }
  return { results, waiting: [...waiting.values()] };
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
      return <p class="note">{entry.text}</p>;
    case "turn_ended":
      return entry.status === "aborted" ? (
        <p class="note">{t("Stopped", "중지했어요")}</p>
      ) : (
        <Problem text={entry.error?.message} />
      );
    default:
      return null;
  }
}
