import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Result, usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { cost, t } from "../../ui/i18n.js";
import { Markdown } from "../../ui/markdown.js";
import { Badge, Outcome, Problem } from "../../ui/states.js";
import { reported } from "../../ui/trouble.js";
import { useSessionKey } from "./session-picker.js";

type Turn = Result<"replay.run">["turns"][number];

export function Comparison({ turn }: { turn: Turn }): VNode {
  const { id, input, changed, failures, divergences, error } = turn;
  const isMarked = failures ? failures.length > 0 : changed || error !== undefined;
  const [good, bad] = failures
    ? [t("Passed", "통과"), t("Failed", "실패")]
    : [t("Same", "같음"), error ? t("Error", "오류") : t("Changed", "달라짐")];
  return (
    <details class="fold" open={isMarked}>
      <summary>
        <span class="grow clamped">{failures ? `${id}: ${input}` : input}</span>
        <Badge tone={isMarked ? "warn" : "good"}>{isMarked ? bad : good}</Badge>
      </summary>
      <div class="stack">
        <div class="halves">
          <Side title={t("Before", "이전")} turn={turn} which="before" />
          <Side title={t("Now", "지금")} turn={turn} which="after" />
        </div>
        {divergences.map(({ tool }, index) => (
          <p key={index} class="advice">
            {t(
              `This ${tool} call is not in the recording, so it got no result.`,
              `이 ${tool} 호출은 기록에 없어서 결과를 받지 못했어요.`,
            )}
          </p>
        ))}
        <Problem text={reported(failures ? failures.join("; ") : error)} />
        {!failures && <SaveAsCheck turnId={id} />}
      </div>
    </details>
  );
}

function Side({ title, turn, which }: { title: string; turn: Turn; which: "before" | "after" }): VNode {
  return (
    <div class="card">
      <small>
        {[title, turn.model[which], turn.model[which] && cost(turn.usage[which])].filter(Boolean).join(" · ")}
      </small>
      {turn.calls[which].map(({ tool, args }, index) => (
        <code key={index} class="clamped">
          {tool} {JSON.stringify(args)}
        </code>
      ))}
      <Markdown text={turn[which]} />
    </div>
  );
}

function SaveAsCheck({ turnId }: { turnId: string }): VNode {
  const { gateway } = usePage();
  const sessionKey = useSessionKey();
  const saving = useAction();
  const [name, setName] = useState("");
  const [path, setPath] = useState("");
  function save(event: Event): void {
    event.preventDefault();
    saving.run(async () =>
      setPath((await gateway.request("replay.save", { sessionKey, turnId, name })).path),
    );
  }
  if (path) return <Outcome text={`${t("Saved", "저장했어요")}: ${path}`} />;
  return (
    <form class="line" onSubmit={save}>
      <input
        required
        aria-label={t("Name of the check", "검사 이름")}
        placeholder={t("Name of the check", "검사 이름")}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" disabled={saving.busy}>
        {t("Save as a check", "검사로 저장")}
      </button>
      <Problem text={saving.problem} />
    </form>
  );
}
