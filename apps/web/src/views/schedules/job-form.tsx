import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Result, usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { Choice } from "../../ui/controls.js";
import { Field, Form } from "../../ui/form.js";
import { count, dollars, t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";
import { browserZone, describeTimes, FIRST_VALUES, scheduleOf, type When, whenOf } from "./when.js";

export type Job = Result<"cron.get">;

const FIELD_TYPES = { daily: "time", every: "number", at: "datetime-local", cron: "text" } as const;

/** Edits `job`, or adds one. For a new job the first press only shows the cost, and any edit goes back to that step. */
export function JobForm({ job, onSaved }: { job?: Job; onSaved?(): void }): VNode {
  const { gateway, agent } = usePage();
  const { payload = { kind: "agentTurn", message: "" } as const } = job ?? {};
  const first: When = job
    ? whenOf(job.schedule)
    : { kind: "daily", value: FIRST_VALUES.daily, zone: browserZone() };
  const firstText = "message" in payload ? payload.message : "text" in payload ? payload.text : "";
  const [form, setForm] = useState({ ...first, text: firstText });
  const [estimate, setEstimate] = useState<Job["estimate"]>();
  const action = useAction();
  const { text, kind, value, zone } = form;
  const next = useRequest("cron.times", { schedule: scheduleOf(form) });
  const zones = [...new Set([zone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();

  function edit(change: Partial<typeof form>): void {
    setForm({ ...form, ...change });
    setEstimate(undefined);
  }
  async function submit({ name }: { name?: string }): Promise<void> {
    const schedule = scheduleOf(form);
    const spec = {
      payload: { ...payload, ...(payload.kind === "systemEvent" ? { text } : { message: text }) },
    };
    if (job) {
      // Setting the same schedule again would restart its count.
      const isRetimed = JSON.stringify(schedule) !== JSON.stringify(scheduleOf(first));
      await gateway.request("cron.update", {
        id: job.id,
        patch: { ...spec, name, ...(isRetimed && { schedule }) },
      });
      return onSaved?.();
    }
    const added = await gateway.request("cron.add", {
      ...spec,
      schedule,
      agentId: agent.id,
      dryRun: !estimate,
    });
    if (estimate) edit({ text: "" });
    else setEstimate(added.estimate);
  }
  const label = job ? t("Save", "저장") : estimate ? t("Add", "추가") : t("Show the cost", "비용 보기");
  return (
    <Form class={job ? "fields" : "card fields"} action={action} onSubmit={submit} submit={label}>
      {job && (
        <Field required name="name" maxLength={200} label={t("Name", "이름")} defaultValue={job.name} />
      )}
      <textarea
        required
        rows={2}
        value={text}
        aria-label={t("What to do", "할 일")}
        placeholder={t("What should the agent do?", "에이전트가 할 일")}
        onInput={(event) => edit({ text: event.currentTarget.value })}
      />
      <div class="line">
        <Choice<When["kind"]>
          value={kind}
          onChange={(kind) => edit({ kind, value: FIRST_VALUES[kind] })}
          options={[
            ["daily", t("Daily", "매일")],
            ["every", t("Minutes", "분마다")],
            ["at", t("Once", "한 번")],
            ["cron", "cron"],
          ]}
        />
        <input
          key={kind}
          required
          type={FIELD_TYPES[kind] as "text"}
          {...(kind === "every" && { min: 1 / 60, step: "any" })}
          value={value}
          aria-label={t("When", "시각")}
          onInput={(event) => edit({ value: event.currentTarget.value })}
        />
        {kind !== "every" && (
          <select
            aria-label={t("Time zone", "시간대")}
            value={zone}
            onChange={(event) => edit({ zone: event.currentTarget.value })}
          >
            {zones.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </select>
        )}
      </div>
      <small>
        {next.problem
          ? t("That is not a valid time yet.", "아직 올바른 시각이 아니에요.")
          : next.data && describeTimes(next.data.times, zone)}
      </small>
      {estimate && <p role="status">{describeEstimate(estimate)}</p>}
    </Form>
  );
}

export function describeEstimate({
  runsPerMonth = 0,
  monthlyTokens = 0,
  monthlyUsd,
}: Job["estimate"]): string {
  const price = typeof monthlyUsd === "number" ? dollars(monthlyUsd) : t("price unknown", "가격 알 수 없음");
  return t(
    `A month: about ${count(runsPerMonth)} runs, ${count(monthlyTokens)} tokens, ${price}`,
    `한 달에 약 ${count(runsPerMonth)}회, ${count(monthlyTokens)} 토큰, ${price}`,
  );
}
