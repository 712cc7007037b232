import type { Decision } from "@openclaw/core";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAction, useWork } from "../ui/action.js";
import { Button } from "../ui/controls.js";
import { isKorean, t } from "../ui/i18n.js";
import { Details, Problem } from "../ui/states.js";
import { type Result, usePage } from "./page.js";
import { sessionLink } from "./route.js";

type Approval = Result<"exec.approval.list">[number];

/** Every open question, under whichever view is showing: a turn stands still until it is answered. */
export function Approvals(): VNode {
  const { gateway } = usePage();
  const [open, setOpen] = useState<Approval[]>([]);
  const attending = useWork();
  const answer = useAction("approvals");
  useEffect(() => {
    setOpen([]);
    const stops = [
      gateway.on("exec.approval.requested", (asked) =>
        setOpen((all) => [...all.filter(({ id }) => id !== asked.id), asked]),
      ),
      gateway.on("exec.approval.resolved", (done) =>
        setOpen((all) => all.filter(({ id }) => id !== done.id)),
      ),
    ];
    attending.run(() => gateway.request("exec.approval.attend", { returns: true }));
    return () => {
      for (const stop of stops) stop();
    };
  }, [gateway]);
  return (
    <div class="approvals" aria-live="assertive">
      <Problem text={attending.problem ?? (open.length > 0 ? answer.problem : undefined)} />
      {open.length > 1 && (
        <Button
          action={answer}
          does={() =>
            gateway.request("exec.approval.resolveMany", { ids: open.map(({ id }) => id), decision: "deny" })
          }
        >
          {t(`Deny all ${open.length}`, `${open.length}개 모두 거부`)}
        </Button>
      )}
      {open.map((approval) => (
        <Question key={approval.id} {...approval} />
      ))}
    </div>
  );
}

function Question({ id, request }: Approval): VNode {
  const { gateway } = usePage();
  const answer = useAction("approvals");
  // A question often has the command on lines of its own, and the command is shown below.
  const question = `${request.question}\n`.replace(`\n${request.command}\n`, "\n").trimEnd();
  const labels: Record<Decision, string> = {
    "allow-once": t("Allow once", "이번만 허용"),
    "allow-always": t("Always allow", "항상 허용"),
    deny: t("Deny", "거부"),
  };
  return (
    <section class="card approval">
      <div class="line">
        <h2>{t("Your approval is needed", "승인이 필요해요")}</h2>
        {request.sessionKey && (
          <a class="muted" href={sessionLink(request.sessionKey)}>
            {request.sessionKey}
          </a>
        )}
      </div>
      {isKorean() ? <Details text={question} /> : <p>{question}</p>}
      <pre>{request.command}</pre>
      <div class="line">
        {request.allowedDecisions.map((decision) => (
          <button
            key={decision}
            type="button"
            class={decision === "allow-once" ? "primary" : ""}
            disabled={answer.busy}
            onClick={() => answer.run(() => gateway.request("exec.approval.resolve", { id, decision }))}
          >
            {labels[decision]}
          </button>
        ))}
      </div>
    </section>
  );
}
