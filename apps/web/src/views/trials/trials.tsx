import type { FunctionComponent, VNode } from "preact";
import { usePage } from "../../shell/page.js";
import { link } from "../../shell/route.js";
import { Heading } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { History } from "./history.js";
import { Rehearse } from "./rehearse.js";
import { Replay } from "./replay.js";
import { Undo } from "./undo.js";
import { Why } from "./why.js";

type Tab = [id: string, title: string, Body: FunctionComponent];

export function Trials(): VNode {
  const { agent, params } = usePage();
  const tabs: [Tab, ...Tab[]] = [
    ["rehearse", t("Rehearse", "리허설"), Rehearse],
    ["undo", t("Undo", "되돌리기"), Undo],
    ["history", t("File history", "파일 기록"), History],
    ["replay", t("Replay", "다시 실행"), Replay],
    ["why", t("Why", "요청 보기"), Why],
  ];
  const [current, , Body] = tabs.find(([id]) => id === params.get("tab")) ?? tabs[0];
  const session = params.get("session");
  return (
    <div class="view">
      <Heading title={t("Try and undo", "시험과 되돌리기")} />
      <div class="tabs">
        {tabs.map(([tab, title]) => (
          <a
            key={tab}
            href={link("trials", { agent: agent.id, tab, ...(session && { session }) })}
            aria-current={tab === current ? "page" : undefined}
          >
            {title}
          </a>
        ))}
      </div>
      <Body key={session} />
    </div>
  );
}
