import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Result, usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { Choice } from "../../ui/controls.js";
import { cost, count, dollars, t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";
import { Problem } from "../../ui/states.js";
import { reported } from "../../ui/trouble.js";
import { Comparison } from "./comparison.js";
import { SessionPicker, useSessionKey } from "./session-picker.js";
import { StopButton } from "./stop-button.js";

export function Replay(): VNode {
  const { gateway, agent } = usePage();
  const sessionKey = useSessionKey();
  const [last, setLast] = useState<number | "checks">(5);
  const [model, setModel] = useState("");
  const selection = {
    sessionKey,
    model: model || undefined,
    ...(last === "checks" ? { checks: [] } : { last }),
  };
  const estimate = useRequest("replay.estimate", selection);
  const running = useAction<Result<"replay.run">>(`replay ${agent.id}`);
  const { result } = running;
  const expected = estimate.problem ? undefined : estimate.data;
  const price =
    typeof expected?.usd === "number" ? dollars(expected.usd) : t("price unknown", "가격 알 수 없음");
  const marked = result?.turns.filter(({ changed, failures, error }) =>
    failures ? failures.length > 0 : changed && !error,
  ).length;
  const broken = result?.turns.filter(({ error, failures }) => error && !failures).length ?? 0;
  return (
    <>
      <section class="card">
        <p class="muted">
          {t(
            "Puts past turns to today's workspace. Tool calls are answered from the recording, so nothing happens.",
            "지난 대화를 지금의 작업 공간으로 다시 실행해요. 도구 호출은 기록으로 답하므로 아무것도 바뀌지 않아요.",
          )}
        </p>
        <div class="line">
          <SessionPicker />
          <input
            aria-label={t("Another model", "다른 모델")}
            placeholder={t("Another model (optional)", "다른 모델 (선택)")}
            onChange={(event) => setModel(event.currentTarget.value.trim())}
          />
        </div>
        <div class="line">
          <Choice
            value={last}
            onChange={setLast}
            options={[
              [5, t("Last 5", "최근 5개")],
              [20, t("Last 20", "최근 20개")],
              ["checks", t("Checks", "검사")],
            ]}
          />
          <small class="grow">
            {expected &&
              t(
                `${expected.turns} ${expected.turns === 1 ? "turn" : "turns"}, about ${count(expected.tokens)} tokens, ${price}`,
                `${expected.turns}턴, 약 ${count(expected.tokens)} 토큰, ${price}`,
              )}
          </small>
          {running.busy && <StopButton method="replay.stop" />}
          <button
            type="button"
            class="primary"
            disabled={running.busy || !expected}
            onClick={() => running.run(() => gateway.request("replay.run", selection))}
          >
            {running.busy ? t("Replaying…", "실행 중…") : t("Replay", "다시 실행")}
          </button>
        </div>
        <Problem text={estimate.problem ?? running.problem ?? reported(result?.stopped)} />
      </section>
      {result && (
        <p role="status">
          {result.turns[0]?.failures
            ? t(
                `${marked} of ${result.turns.length} checks failed.`,
                `검사 ${result.turns.length}개 중 ${marked}개가 실패했어요.`,
              )
            : t(
                `${marked} of ${result.turns.length} turns changed.`,
                `${result.turns.length}턴 중 ${marked}턴이 달라졌어요.`,
              )}{" "}
          {broken > 0 && t(`${broken} could not be compared. `, `${broken}턴은 오류로 비교하지 못했어요. `)}
          <small>{cost(result.usage)}</small>
        </p>
      )}
      {result?.turns.map((turn) => (
        <Comparison key={turn.id} turn={turn} />
      ))}
    </>
  );
}
