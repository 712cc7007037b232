import type { Totals } from "@openclaw/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Result, usePage } from "../../shell/page.js";
import { link } from "../../shell/route.js";
import { Choice, Heading } from "../../ui/controls.js";
import { cost, count, t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";
import { Loaded } from "../../ui/states.js";
import { type Column, Table } from "../../ui/table.js";
import { Chart } from "./chart.js";
import { DOLLARS, type Measure, TOKENS } from "./measure.js";

export function Usage(): VNode {
  const agentId = usePage().agent.id;
  const [days, setDays] = useState(30);
  const [chosen, setChosen] = useState<Measure>();
  const daily = useRequest("usage.report", { agentId, days, by: ["day", "model"] });
  const byModel = useRequest("usage.report", { agentId, days, by: ["model"] });
  return (
    <div class="view">
      <Heading title={t("Usage", "사용량")}>
        <Choice
          value={days}
          onChange={setDays}
          options={[7, 30, 90].map((span) => [span, t(`${span} days`, `${span}일`)])}
        />
      </Heading>
      <Loaded request={daily}>
        {(report) => {
          const [caps] = report.caps;
          const measure = chosen ?? (report.total.cost > 0 ? DOLLARS : TOKENS);
          return (
            caps && (
              <>
                <div class="cards gauges">
                  <Gauge
                    title={t("Cost today", "오늘 비용")}
                    totals={caps.today}
                    measure={DOLLARS}
                    cap={caps.dailyUsd}
                  />
                  <Gauge
                    title={t("Cost this month", "이번 달 비용")}
                    totals={caps.month}
                    measure={DOLLARS}
                    cap={caps.monthlyUsd}
                  />
                  <Gauge
                    title={t("Tokens today", "오늘 토큰")}
                    totals={caps.today}
                    measure={TOKENS}
                    cap={caps.dailyTokens}
                  />
                </div>
                <section class="card">
                  <div class="line">
                    <h2>{t("By day and model", "날짜·모델별")}</h2>
                    <Choice
                      value={measure}
                      onChange={setChosen}
                      options={[
                        [DOLLARS, t("Cost", "비용")],
                        [TOKENS, t("Tokens", "토큰")],
                      ]}
                    />
                  </div>
                  <Chart
                    report={report}
                    days={days}
                    measure={measure}
                    cap={measure === DOLLARS ? caps.dailyUsd : caps.dailyTokens}
                  />
                </section>
              </>
            )
          );
        }}
      </Loaded>
      <Loaded request={byModel}>
        {({ rows }) => (
          <Table
            rows={rows}
            columns={columns()}
            empty={t("Nothing was spent in this period.", "이 기간에는 사용 내역이 없어요.")}
          />
        )}
      </Loaded>
    </div>
  );
}

function Gauge({
  title,
  totals,
  measure,
  cap,
}: {
  title: string;
  totals: Totals;
  measure: Measure;
  cap: number | undefined;
}): VNode {
  const used = measure.of(totals);
  return (
    <section class="card">
      <small>{title}</small>
      <strong>{measure === DOLLARS ? cost(totals) : count(used)}</strong>
      <small>
        {cap === undefined ? t("No cap", "한도 없음") : `${t("Cap", "한도")} ${measure.format(cap)}`}
      </small>
      {cap !== undefined && <progress aria-label={title} max={cap} value={used} />}
      {cap !== undefined && used >= cap && (
        <a href={link("settings", { tab: "caps" })}>
          {t(
            "Reached. The agent waits until you raise it or the period ends.",
            "한도에 도달했어요. 올리거나 기간이 끝날 때까지 에이전트가 멈춰요.",
          )}
        </a>
      )}
    </section>
  );
}

function columns(): Column<Result<"usage.report">["rows"][number]>[] {
  return [
    { title: t("Model", "모델"), cell: ({ model }) => model },
    { title: t("Requests", "요청"), numeric: true, cell: ({ requests }) => count(requests) },
    { title: t("Tokens", "토큰"), numeric: true, cell: (row) => count(TOKENS.of(row)) },
    {
      title: t("From cache", "캐시 적중"),
      numeric: true,
      cell: (row) => `${Math.round(row.cacheHitRate * 100)}%`,
    },
    { title: t("Cost", "비용"), numeric: true, cell: cost },
  ];
}
