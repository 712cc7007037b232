import type { Api } from "@openclaw/gateway";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Result, usePage } from "../../shell/page.js";
import { Choice } from "../../ui/controls.js";
import { count, dollars, t } from "../../ui/i18n.js";
import { useAction } from "../../ui/request.js";
import { Problem } from "../../ui/states.js";

type Schedule = Api["methods"]["cron.add"]["params"]["schedule"];
type Estimate = Result<"cron.get">["estimate"];

const FIRST_VALUES = { daily: "09:00", every: "60", at: "", cron: "0 9 * * 1-5" };
const FIELD_TYPES = { daily: "time", every: "number", at: "datetime-local", cron: "text" } as const;
type Kind = keyof typeof FIRST_VALUES;

/** The first press only shows the cost. Any edit takes the form back to that step. */
export function NewJob(): VNode {
  const { gateway, agent } = usePage();
  const [form, setForm] = useState({ message: "", kind: "daily" as Kind, when: FIRST_VALUES.daily });
  const [estimate, setEstimate] = useState<Estimate>();
  const action = useAction();
  const { message, kind, when } = form;
  function edit(change: Partial<typeof form>): void {
    setForm({ ...form, ...change });
    setEstimate(undefined);
  }
  function submit(event: Event): void {
    event.preventDefault();
    action.run(async () => {
      const payload = { kind: "agentTurn", message } as const;
      const job = await gateway.request("cron.add", {
        agentId: agent.id,
        schedule: scheduleOf(kind, when),
        payload,
        dryRun: !estimate,
      });
      if (estimate) edit({ message: "" });
      else setEstimate(job.estimate);
    });
  }
  return (
    <form class="card" onSubmit={submit}>
      <input
        required
        value={message}
        aria-label={t("What to do", "할 일")}
        placeholder={t("What should the agent do?", "에이전트가 할 일")}
        onInput={(event) => edit({ message: event.currentTarget.value })}
      />
      <div class="line">
        <Choice<Kind>
          value={kind}
          onChange={(kind) => edit({ kind, when: FIRST_VALUES[kind] })}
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
          min={kind === "every" ? 1 : undefined}
          value={when}
          aria-label={t("When", "시각")}
          onInput={(event) => edit({ when: event.currentTarget.value })}
        />
        <button type="submit" class={estimate ? "primary" : ""} disabled={action.busy}>
          {estimate ? t("Add", "추가") : t("Show the cost", "비용 보기")}
        </button>
      </div>
      {estimate && <p role="status">{describeEstimate(estimate)}</p>}
      <Problem text={action.problem} />
    </form>
  );
}

export function describeEstimate({ runsPerMonth = 0, monthlyTokens = 0, monthlyUsd }: Estimate): string {
  const price = typeof monthlyUsd === "number" ? dollars(monthlyUsd) : t("price unknown", "가격 알 수 없음");
  return t(
    `A month: about ${runsPerMonth} runs, ${count(monthlyTokens)} tokens, ${price}`,
    `한 달에 약 ${runsPerMonth}회, ${count(monthlyTokens)} 토큰, ${price}`,
  );
}

/** Times are those of the browser's zone. */
function scheduleOf(kind: Kind, when: string): Schedule {
  if (kind === "every") return { kind, everyMs: Number(when) * 60_000 };
  if (kind === "at") return { kind, at: new Date(when).toISOString() };
  const expr = kind === "cron" ? when : `${when.split(":").map(Number).reverse().join(" ")} * * *`;
  return { kind: "cron", expr, tz: Intl.DateTimeFormat().resolvedOptions().timeZone };
}
