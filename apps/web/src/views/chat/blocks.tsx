import { type Content, type ToolCall, type ToolResultMessage, textOf } from "@openclaw/core";
import type { VNode } from "preact";
import { t } from "../../ui/i18n.js";
import { Badge } from "../../ui/states.js";
import { SentFile } from "./files.js";

export type ToolResult = Pick<ToolResultMessage, "content" | "isError">;

/** A skill's command is stored as the skill's whole text and then the arguments. */
export function asTyped(text: string): string {
  const [, name] = /^<skill location="[^"]*?([^"\\/]+)[\\/]SKILL\.md"/i.exec(text) ?? [];
  if (!name) return text;
  const args = text.split("\n</skill>\n\n")[1] ?? "";
  return `/${name} ${/^Use the .+ skill above\.$/.test(args) ? "" : args}`.trim();
}

/** Plain text and attachments. */
export function Blocks({ content }: { content: Content }): VNode {
  return (
    <>
      {content.map((block, index) =>
        block.type === "text" && block.attachment ? (
          <SentFile key={index} attachment={block.attachment} />
        ) : block.type === "text" ? (
          <div key={index} class="verbatim">
            {asTyped(block.text)}
          </div>
        ) : (
          <img
            key={index}
            src={`data:${block.mimeType};base64,${block.data}`}
            alt={t("Attachment", "첨부 이미지")}
          />
        ),
      )}
    </>
  );
}

export function Reasoning({ text }: { text: string }): VNode {
  return (
    <details class="fold">
      <summary>{t("Reasoning", "생각")}</summary>
      <div class="verbatim muted">{text}</div>
    </details>
  );
}

export function ToolUse({ call, result }: { call: ToolCall; result: ToolResult | undefined }): VNode {
  const gist = Object.values(call.arguments).find((value) => typeof value === "string");
  return (
    <details class="fold tool">
      <summary>
        <strong>{call.name}</strong>
        <code>{gist?.slice(0, 200)}</code>
        {result ? (
          <Badge tone={result.isError ? "warn" : "good"}>{verdictOn(result)}</Badge>
        ) : (
          <Badge>{t("Pending", "진행 중")}</Badge>
        )}
      </summary>
      <pre>{call.malformed ?? JSON.stringify(call.arguments, null, 2)}</pre>
      {result && (
        <div class="output">
          <Blocks content={result.content} />
        </div>
      )}
    </details>
  );
}

/** How the policy gate's refusal begins. */
const DENIAL = /^\{"status":"error","tool":"[^"]*","error":"Denied\b/;

function verdictOn({ isError, content }: ToolResult): string {
  if (!isError) return t("Done", "완료");
  return DENIAL.test(textOf(content)) ? t("Denied", "거부됨") : t("Failed", "실패");
}
