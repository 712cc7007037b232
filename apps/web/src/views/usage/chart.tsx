import type { VNode } from "preact";
import type { Result } from "../../shell/page.js";
import { t } from "../../ui/i18n.js";
import type { Measure } from "./measure.js";

const DAY_MS = 86_400_000;
const COLOURS = 6;

interface Props {
  report: Result<"usage.report">;
  days: number;
  measure: Measure;
  cap: number | undefined;
}

/** A bar for each day, stacked by model, under the line of the daily cap. */
export function Chart({ report: { rows, fromDay }, days, measure, cap }: Props): VNode {
  const models = [...new Set(rows.map(({ model }) => model))].sort();
  const colourOf = (model: string | undefined): string => `series-${models.indexOf(model) % COLOURS}`;
  const bars = Array.from({ length: days }, (_, index) => {
    const day = new Date(Date.parse(fromDay) + index * DAY_MS).toISOString().slice(0, 10);
    const parts = rows.filter((row) => row.day === day);
    return { day, parts, sum: parts.reduce((sum, row) => sum + measure.of(row), 0) };
  });
  const top = Math.max(cap ?? 0, ...bars.map(({ sum }) => sum));
  const share = (value: number): string => `${(100 * value) / (top || 1)}%`;
  const spoken = bars.flatMap(({ day, sum }) => (sum > 0 ? `${day}: ${measure.format(sum)}` : []));
  return (
    <figure class="chart">
      <small>{measure.format(top)}</small>
      <div class="plot" role="img" aria-label={spoken.join(", ")}>
        {bars.map(({ day, parts }) => (
          <div key={day} class="bar">
            {parts.map((row) => (
              <div
                key={row.model}
                class={colourOf(row.model)}
                style={{ height: share(measure.of(row)) }}
                title={`${day} · ${row.model} · ${measure.format(measure.of(row))}`}
              />
            ))}
          </div>
        ))}
        {cap !== undefined && (
          <div class="cap" style={{ bottom: share(cap) }}>
            <small>
              {t("Daily cap", "하루 한도")} {measure.format(cap)}
            </small>
          </div>
        )}
      </div>
      <div class="axis">
        {[0, days >> 1, days - 1].map((index) => (
          <small key={index}>{bars[index]?.day.slice(5)}</small>
        ))}
      </div>
      <details class="fold">
        <summary>{t("Figures by day", "날짜별 수치")}</summary>
        <pre>
          {rows.map((row) => `${row.day}  ${row.model}  ${measure.format(measure.of(row))}`).join("\n")}
        </pre>
      </details>
      <figcaption class="line">
        {models.map((model) => (
          <span key={model}>
            <i class={colourOf(model)} /> {model}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
