import type { VNode } from "preact";
import type { Result } from "../../shell/page.js";
import { t } from "../../ui/i18n.js";
import { Badge } from "../../ui/states.js";

const LINE_CLASSES: Record<string, string> = { "+": "added", "-": "removed", "@": "muted", "\\": "muted" };

export function Diff({ text }: { text: string }): VNode {
  const lines = text
    .replace(/^--- .*\n\+\+\+ .*\n/, "")
    .trimEnd()
    .split("\n");
  return (
    <pre class="diff">
      {lines.map((line, index) => (
        <div key={index} class={LINE_CLASSES[line[0] ?? ""]}>
          {line}
        </div>
      ))}
    </pre>
  );
}

export function Changes({ changes }: Pick<Result<"changes.get">, "changes">): VNode {
  const kinds = { added: t("added", "추가"), modified: t("modified", "수정"), deleted: t("deleted", "삭제") };
  return (
    <>
      {changes.map(({ path, kind, diff }) => (
        <details key={path} class="fold" open={changes.length <= 5}>
          <summary>
            <code>{path}</code>
            <Badge tone={kind === "added" ? "good" : kind === "deleted" ? "warn" : ""}>{kinds[kind]}</Badge>
          </summary>
          <Diff text={diff} />
        </details>
      ))}
    </>
  );
}
