import type { VNode } from "preact";
import { t } from "../../ui/i18n.js";
import { Tabs } from "../../ui/tabs.js";
import { History } from "./history.js";
import { Rehearse } from "./rehearse.js";
import { Replay } from "./replay.js";
import { Undo } from "./undo.js";
import { Why } from "./why.js";

export function Trials(): VNode {
  return (
    <Tabs
      view="trials"
      title={t("Try and undo", "시험과 되돌리기")}
      tabs={[
        ["rehearse", t("Rehearse", "리허설"), Rehearse],
        ["undo", t("Undo", "되돌리기"), Undo],
        ["history", t("File history", "파일 기록"), History],
        ["replay", t("Replay", "다시 실행"), Replay],
        ["why", t("Why", "요청 보기"), Why],
      ]}
    />
  );
}
