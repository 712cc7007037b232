import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Result, usePage } from "../../shell/page.js";
import { link } from "../../shell/route.js";
import { Heading } from "../../ui/controls.js";
import { count, relativeTime, t } from "../../ui/i18n.js";
import { useAction, useRequest } from "../../ui/request.js";
import { Badge, Empty, Loaded, Problem } from "../../ui/states.js";
import { Table } from "../../ui/table.js";
import { describeEstimate, NewJob } from "./new-job.js";

type Job = Result<"cron.get">;

export function Schedules(): VNode {
  const { gateway, agent } = usePage();
  const listing = useRequest("cron.list", { includeDisabled: true });
  useEffect(() => gateway.on("cron", listing.reload), [gateway]);
  return (
    <div class="view">
      <Heading title={t("Schedules", "예약")} />
      <NewJob />
      <Loaded request={listing}>
        {({ jobs }) => {
          const own = jobs.filter(({ agentId }) => agentId === agent.id);
          return own.length === 0 ? (
            <Empty>
              {t("Nothing is scheduled, so nothing is spent.", "예약이 없어서 비용도 들지 않아요.")}
            </Empty>
          ) : (
            own.map((job) => <JobCard key={job.id} job={job} />)
          );
        }}
      </Loaded>
    </div>
  );
}

function JobCard({ job }: { job: Job }): VNode {
  const { gateway, agent } = usePage();
  const { id, name, enabled, payload, state, estimate } = job;
  const action = useAction();
  const [showsRuns, setShowsRuns] = useState(false);
  const button = (label: string, work: () => Promise<unknown>): VNode => (
    <button type="button" disabled={action.busy} onClick={() => action.run(work)}>
      {label}
    </button>
  );
  const rehearse = async (): Promise<void> => {
    await gateway.request("rehearsals.job", { id });
    location.assign(link("trials", { agent: agent.id }));
  };
  const remove = async (): Promise<unknown> =>
    confirm(t(`Remove "${name}"?`, `"${name}" 예약을 삭제할까요?`)) && gateway.request("cron.remove", { id });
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
        <code>{describeSchedule(job)}</code> ·{" "}
        {estimate.monthlyTokens ? describeEstimate(estimate) : estimate.summary}
      </small>
      <Problem text={action.problem ?? state.lastError} />
      <div class="line">
        {button(t("Run now", "지금 실행"), () => gateway.request("cron.run", { id }))}
        {button(t("Rehearse", "리허설"), rehearse)}
        {button(enabled ? t("Pause", "멈추기") : t("Resume", "다시 시작"), () =>
          gateway.request("cron.update", { id, patch: { enabled: !enabled } }),
        )}
        {payload.kind !== "heartbeat" && button(t("Remove", "삭제"), remove)}
        <button type="button" aria-expanded={showsRuns} onClick={() => setShowsRuns(!showsRuns)}>
          {t("Runs", "실행 기록")}
        </button>
      </div>
      {showsRuns && <Runs key={state.lastRunAtMs} id={id} />}
    </section>
  );
}

function Runs({ id }: { id: string }): VNode {
  const runs = useRequest("cron.runs", { id, limit: 20 });
  const statuses = { ok: t("Done", "완료"), error: t("Failed", "실패"), skipped: t("Skipped", "건너뜀") };
  return (
    <Loaded request={runs}>
      {({ entries }) => (
        <Table
          rows={entries}
          empty={t("It has not run yet.", "아직 실행한 적이 없어요.")}
          columns={[
            { title: t("Reply", "답변"), cell: ({ summary }) => summary },
            {
              title: t("Status", "상태"),
              cell: ({ status }) => (
                <Badge tone={status === "ok" ? "good" : "warn"}>{statuses[status]}</Badge>
              ),
            },
            { title: t("Tokens", "토큰"), numeric: true, cell: ({ usage }) => count(usage?.tokens ?? 0) },
            { title: t("Started", "시작"), numeric: true, cell: ({ runAtMs }) => relativeTime(runAtMs) },
          ]}
        />
      )}
    </Loaded>
  );
}

function describeSchedule({ schedule }: Job): string {
  if (schedule.kind === "cron") return `${schedule.expr} ${schedule.tz ?? ""}`.trim();
  if (schedule.kind === "at") return t("once", "한 번");
  const minutes = Math.round(schedule.everyMs / 600) / 100;
  return t(`every ${minutes} min`, `${minutes}분마다`);
}
