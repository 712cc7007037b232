import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { cost, relativeTime, t } from "../../ui/i18n.js";
import { Markdown } from "../../ui/markdown.js";
import { useRequest } from "../../ui/request.js";
import { Badge, Loaded, Outcome, Problem } from "../../ui/states.js";
import { reported } from "../../ui/trouble.js";
import { Changes } from "./diff.js";
import { SessionPicker, useSessionKey } from "./session-picker.js";
import { StopButton } from "./stop-button.js";

export function Rehearse(): VNode {
  const { gateway, agent } = usePage();
  const sessionKey = useSessionKey();
  const waiting = useRequest("rehearsals.list", { agentId: agent.id });
  const running = useAction(`rehearsal ${agent.id}`);
  const settling = useAction(`rehearsals ${agent.id}`);
  const [message, setMessage] = useState("");
  const [outcome, setOutcome] = useState("");
  function run(event: Event): void {
    event.preventDefault();
    setOutcome("");
    running.run(async () => {
      await gateway.request("rehearsals.run", { sessionKey, message });
      setMessage("");
      waiting.reload();
    });
  }
  function onSettled(text: string): void {
    setOutcome(text);
    waiting.reload();
  }
  return (
    <>
      <form class="card" onSubmit={run}>
        <p class="muted">
          {t(
            "A real turn on a throw-away view. Nothing changes until you apply it, and nothing is sent.",
            "임시 사본에서 실제로 실행해 봐요. 적용하기 전에는 아무것도 바뀌지 않고, 밖으로 보내는 것도 없어요.",
          )}
        </p>
        <textarea
          required
          rows={2}
          value={message}
          aria-label={t("Message to rehearse", "리허설할 메시지")}
          onInput={(event) => setMessage(event.currentTarget.value)}
        />
        <div class="line">
          <SessionPicker />
          {running.busy && <StopButton method="rehearsals.stop" />}
          <button type="submit" class="primary" disabled={running.busy}>
            {running.busy ? t("Rehearsing…", "리허설 중…") : t("Rehearse", "리허설")}
          </button>
        </div>
        <Problem text={running.problem ?? settling.problem} />
      </form>
      <Outcome text={outcome} />
      <Loaded request={waiting}>
        {({ rehearsals }) => rehearsals.map(({ id }) => <Rehearsal key={id} id={id} onSettled={onSettled} />)}
      </Loaded>
    </>
  );
}

function Rehearsal({ id, onSettled }: { id: string; onSettled(outcome: string): void }): VNode {
  const { gateway, agent } = usePage();
  const which = { agentId: agent.id, id };
  const rehearsal = useRequest("rehearsals.get", which);
  const action = useAction(`rehearsals ${agent.id}`);
  const apply = (): void =>
    action.run(async () => {
      const { applied, skipped } = await gateway.request("rehearsals.apply", which);
      const left = skipped.map(
        ({ path, reason }) => `\n${t("Not applied", "적용하지 못함")}: ${path} (${reason})`,
      );
      onSettled(`${t("Applied", "적용했어요")}: ${applied.join(", ")}${left.join("")}`);
    });
  const discard = (): void =>
    action.run(() =>
      gateway.request("rehearsals.discard", which).then(() => onSettled(t("Discarded.", "버렸어요."))),
    );
  return (
    <Loaded request={rehearsal}>
      {({ input, time, reply, error, changes, held, usage }) => (
        <section class="card">
          <div class="line">
            <h2 class="clamped">{input}</h2>
            <small>
              {relativeTime(time)} · {cost(usage)}
            </small>
          </div>
          <Markdown text={reply} />
          <Problem text={reported(error)} />
          <Changes changes={changes} />
          {changes.length === 0 && <p class="muted">{t("No file would change.", "바뀌는 파일이 없어요.")}</p>}
          {held.map(({ tool, args, reason }, index) => (
            <p key={index}>
              <Badge tone="warn">{t("Held", "보류")}</Badge> <strong>{tool}</strong>{" "}
              <code>{JSON.stringify(args)}</code> <small>({reason})</small>
            </p>
          ))}
          <div class="line">
            <button
              type="button"
              class="primary"
              disabled={action.busy || changes.length === 0}
              onClick={apply}
            >
              {t("Apply", "적용")}
            </button>
            <button type="button" disabled={action.busy} onClick={discard}>
              {t("Discard", "버리기")}
            </button>
            {held.length > 0 && (
              <small>
                {t("Applying never runs held actions.", "적용해도 보류한 동작은 실행하지 않아요.")}
              </small>
            )}
          </div>
        </section>
      )}
    </Loaded>
  );
}
