import type { VNode } from "preact";
import type { Gateway } from "../../shell/connection.js";
import { type Result, usePage } from "../../shell/page.js";
import type { Action } from "../../ui/action.js";
import { Button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";

type Row = Result<"sessions.list">["sessions"][number];

export function SessionActions({ row, action }: { row: Row; action: Action }): VNode {
  const { gateway } = usePage();
  const { key, label, title } = row;
  const name = label || title || key;
  async function rename(): Promise<void> {
    const given = prompt(t("Name of the session", "세션 이름"), label ?? "");
    if (given !== null) await gateway.request("sessions.patch", { key, label: given.trim() || null });
  }
  return (
    <div class="row-actions">
      <Button class="plain" action={action} does={rename}>
        {t("Rename", "이름 바꾸기")}
      </Button>
      <Button class="plain" action={action} does={() => download(gateway, row)}>
        {t("Export", "내보내기")}
      </Button>
      <Button
        class="plain"
        action={action}
        ask={t(`Delete "${name}"?`, `"${name}" 세션을 삭제할까요?`)}
        does={() => gateway.request("sessions.delete", { key })}
      >
        {t("Delete", "삭제")}
      </Button>
    </div>
  );
}

async function download(gateway: Gateway, { key, sessionId }: Row): Promise<void> {
  const parts: string[] = [];
  let after: number | undefined;
  do {
    const { lines, next } = await gateway.request("sessions.files.export", { key, after });
    parts.push(lines.map((line) => `${line}\n`).join(""));
    after = next;
  } while (after !== undefined);
  const href = URL.createObjectURL(new Blob(parts, { type: "application/jsonl" }));
  Object.assign(document.createElement("a"), { href, download: `${sessionId}.jsonl` }).click();
  URL.revokeObjectURL(href);
}
