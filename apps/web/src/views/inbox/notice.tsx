import type { VNode } from "preact";
import { usePage } from "../../shell/page.js";
import type { Notice } from "../../shell/waiting.js";
import { useAction } from "../../ui/action.js";
import { Button } from "../../ui/controls.js";
import { relativeTime, t } from "../../ui/i18n.js";
import { Markdown } from "../../ui/markdown.js";
import { Badge, Problem } from "../../ui/states.js";
import { reported } from "../../ui/trouble.js";

export function NoticeCard({ notice: { id, time, kind, title, text, read } }: { notice: Notice }): VNode {
  const { gateway, agent } = usePage();
  const action = useAction("notices");
  return (
    <article class="card notice">
      <div class="line">
        <h2 class="clamped">{title}</h2>
        {!read && <Badge tone="warn">{t("New", "새 알림")}</Badge>}
        <small>{relativeTime(time)}</small>
        {!read && (
          <Button
            action={action}
            does={() => gateway.request("notices.read", { agentId: agent.id, ids: [id] })}
          >
            {t("Mark as read", "읽음")}
          </Button>
        )}
      </div>
      {kind === "failure" ? <Problem text={reported(text)} /> : <Markdown text={text} />}
    </article>
  );
}
