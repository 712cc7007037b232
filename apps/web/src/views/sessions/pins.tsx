import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { CROSS, IconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";
import { Badge, Problem } from "../../ui/states.js";

export function Pins(): VNode {
  const {
    gateway,
    agent: { id: agentId },
  } = usePage();
  const board = useRequest("pins.list", { agentId });
  const action = useAction();
  const [text, setText] = useState("");
  const remove = (id: string): void =>
    action.run(() => gateway.request("pins.remove", { agentId, id }).then(board.reload));
  function add(event: Event): void {
    event.preventDefault();
    action.run(async () => {
      await gateway.request("pins.add", { agentId, text });
      setText("");
      board.reload();
    });
  }
  return (
    <section class="card">
      <h2>{t("Pins", "고정한 규칙")}</h2>
      {board.data?.pins.map(({ id, text, binding, sessionKey }) => (
        <div key={id} class="line pin">
          <span>
            {text}{" "}
            {binding && (
              <Badge tone="warn">
                {binding.action === "ask" ? t("Asks first", "먼저 확인") : t("Blocks", "차단")}: {binding.on}
              </Badge>
            )}
            {sessionKey && <Badge>{sessionKey}</Badge>}
          </span>
          <IconButton
            label={t(`Unpin: ${text}`, `고정 해제: ${text}`)}
            path={CROSS}
            disabled={action.busy}
            onClick={() => remove(id)}
          />
        </div>
      ))}
      <form class="line" onSubmit={add}>
        <input
          required
          value={text}
          aria-label={t("New pin", "새 규칙")}
          placeholder={t("A rule that no compaction drops", "요약해도 잊지 않을 규칙")}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" disabled={action.busy}>
          {t("Pin", "고정")}
        </button>
      </form>
      <Problem text={action.problem ?? board.problem} />
    </section>
  );
}
