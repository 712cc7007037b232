import { type Content, textOf } from "@openclaw/core";
import type { VNode } from "preact";
import { usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { Button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { Problem } from "../../ui/states.js";
import { asTyped } from "./blocks.js";
import { type Message, newKey } from "./message.js";

export interface Resend {
  sessionKey: string;
  message: Message;
}

/** Sends a message once more, as it is or after an edit. A turn that is still running is stopped first. */
export function Again(props: Resend & { content: Content; stopsFirst?: boolean }): VNode | null {
  const { sessionKey, message, content, stopsFirst } = props;
  const { gateway } = usePage();
  const action = useAction(`again ${sessionKey}`);
  const text = asTyped(textOf(content.filter((block) => block.type === "text" && !block.attachment)));
  async function retry(): Promise<void> {
    if (stopsFirst) await gateway.request("chat.abort", { sessionKey });
    await gateway.request("chat.send", { sessionKey, message: text, idempotencyKey: newKey() });
  }
  if (!text) return null;
  return (
    <div class="line again">
      <Problem text={action.problem} />
      <button
        type="button"
        class="plain"
        onClick={() => message.write([message.text, text].filter(Boolean).join("\n"))}
      >
        {t("Edit", "고쳐 쓰기")}
      </button>
      <Button class="plain" action={action} does={retry}>
        {t("Retry", "다시 보내기")}
      </Button>
    </div>
  );
}
