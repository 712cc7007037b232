import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../ui/i18n.js";
import type { Conversation } from "./conversation.js";

/** A shorter silence needs no explaining. */
const QUIET_SECONDS = 3;

/** The dots of a running turn and, once it has been silent for a while, what it is waiting for. */
export function Working({ entries, text, thinking }: Conversation): VNode {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const since = Date.now();
    setSeconds(0);
    const timer = setInterval(() => setSeconds(Math.round((Date.now() - since) / 1000)), 1000);
    return () => clearInterval(timer);
  }, [entries.length, text, thinking]);
  const last = entries.findLast(({ entry }) => entry.type !== "input" && entry.type !== "notice")?.entry.type;
  const awaited =
    last === "approval_requested"
      ? t("Waiting for your approval", "승인을 기다리는 중")
      : last === "tool_started"
        ? t("Waiting for a tool", "도구를 기다리는 중")
        : t("Waiting for the model", "모델을 기다리는 중");
  return (
    <div class="working" role="status" aria-label={t("Working", "작업 중")}>
      <i />
      <i />
      <i />
      {seconds >= QUIET_SECONDS && (
        <small>
          {awaited} <span aria-hidden="true">· {t(`${seconds} s`, `${seconds}초`)}</span>
        </small>
      )}
    </div>
  );
}
