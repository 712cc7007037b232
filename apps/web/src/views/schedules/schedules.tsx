import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usePage } from "../../shell/page.js";
import { link } from "../../shell/route.js";
import { useAction } from "../../ui/action.js";
import { Button, Heading, Toggle, useMore } from "../../ui/controls.js";
import { relativeTime, t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";
import { Badge, Empty, Loaded, Problem } from "../../ui/states.js";
import { reported, wordNotice } from "../../ui/trouble.js";
import { describeEstimate, type Job, JobForm } from "./job-form.js";
import { Runs } from "./runs.js";
import { describeWhen, whenOf } from "./when.js";

export function Schedules(): VNode {
  const { agent } = usePage();
  const listing = useRequest("cron.list", { includeDisabled: true });
  const [limit, more] = useMore(50);
  const own = listing.data?.jobs.filter(({ agentId }) => agentId === agent.id) ?? [];
  return (
    <div class="view">
      <Heading title={t("Schedules", "예약")} />
      <SwitchedOff />
      <JobForm />
      <Loaded request={listing}>
        {() =>
          own.length === 0 ? (
            <Empty>
              {t("Nothing is scheduled, so nothing is spent.", "예약이 없어서 비용도 들지 않아요.")}
            </Empty>
          ) : (
            own.slice(0, limit).map((job) => <JobCard key={job.id} job={job} />)
          )
        }
      </Loaded>
      {more(own.length > limit)}
    </div>
  );
}

function SwitchedOff(): VNode | null {
  const { gateway } = usePage();
  const action = useAction();
  if (useRequest("cron.status", {}).data?.enabled !== false) return null;
  return (
    <div class="conflict" role="status">
      <p>
        {t(
          "No job runs by the clock, because schedules are turned off:",
          "예약 기능이 꺼져 있어서 시각이 돼도 실행하지 않아요.",
        )}{" "}
        <code>cron.enabled: false</code>
      </p>
      <Button
        action={action}
        does={() => gateway.request("config.put", { path: "cron.enabled", raw: "true" })}
      >
        {t("Turn on", "켜기")}
      </Button>
      <Problem text={action.problem} />
    </div>
  );
}

function JobCard({ job }: { job: Job }): VNode {
  const { gateway, agent } = usePage();
  const { id, name, enabled, payload, state, estimate } = job;
  const action = useAction("jobs");
  const rehearsing = useAction(`rehearsal ${agent.id}`);
  const [open, setOpen] = useState<"runs" | "form">();
  const [isPressed, setPressed] = useState(false);
  const does = (work: () => Promise<unknown>) => (): Promise<unknown> => {
    setPressed(true);
    return work().then(() => setPressed(false));
  };
  function rehearse(): Promise<unknown> {
    location.assign(link("trials", { agent: agent.id }));
    return gateway.request("rehearsals.job", { id });
  }
  return (
    <section class="card">
      <div class="line">
        <h2 class="clamped">{name}</h2>
        <Badge tone={state.runId ? "good" : state.nextRunAtMs ? "" : "warn"}>
          {state.runId
            ? t("Running", "실행 중")
            : state.nextRunAtMs
              ? `${t("Next", "다음")}: ${relativeTime(state.nextRunAtMs)}`
              : t("Paused", "멈춤")}
        </Badge>
      </div>
      <small>
        <code>{describeWhen(whenOf(job.schedule))}</code> ·{" "}
        {estimate.monthlyTokens === undefined ? wordNotice(estimate.summary) : describeEstimate(estimate)}
      </small>
      <Problem text={(isPressed && action.problem) || reported(state.lastError)} />
      <div class="line">
        <Button action={action} does={does(() => gateway.request("cron.run", { id }))}>
          {t("Run now", "지금 실행")}
        </Button>
        <Button action={rehearsing} does={rehearse}>
          {t("Rehearse", "리허설")}
        </Button>
        <Button
          action={action}
          does={does(() => gateway.request("cron.update", { id, patch: { enabled: !enabled } }))}
        >
          {enabled ? t("Pause", "멈추기") : t("Resume", "다시 시작")}
        </Button>
        {payload.kind !== "heartbeat" && (
          <>
            <Toggle open={open === "form"} onChange={(on) => setOpen(on ? "form" : undefined)}>
              {t("Edit", "수정")}
            </Toggle>
            <Button
              action={action}
              ask={t(`Remove "${name}"?`, `"${name}" 예약을 삭제할까요?`)}
              does={does(() => gateway.request("cron.remove", { id }))}
            >
              {t("Remove", "삭제")}
            </Button>
          </>
        )}
        <Toggle open={open === "runs"} onChange={(on) => setOpen(on ? "runs" : undefined)}>
          {t("Runs", "실행 기록")}
        </Toggle>
      </div>
      {open === "form" && <JobForm job={job} onSaved={() => setOpen(undefined)} />}
      {open === "runs" && <Runs id={id} />}
    </section>
  );
}
