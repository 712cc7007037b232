import type { Result } from "../../shell/page.js";
import { t } from "../../ui/i18n.js";

export function authorName(kind: Result<"changes.get">["kind"] | undefined): string {
  return {
    turn: t("Agent", "에이전트"),
    summary: t("Saved before a summary", "요약 전에 저장"),
    editor: t("You, on this page", "웹에서 직접 수정"),
    undo: t("Undo", "되돌리기"),
    restore: t("Restored", "복원"),
    apply: t("Applied rehearsal", "리허설 적용"),
    crash: t("Command cut off by a crash", "중단된 명령"),
    outside: t("An editor, or from the start", "외부 편집 또는 원본"),
  }[kind ?? "outside"];
}
