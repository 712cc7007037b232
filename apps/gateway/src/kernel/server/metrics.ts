import type { RuntimeEvent } from "@openclaw/core";

/** Counters since the start, in Prometheus's text format. */
export class Metrics {
  readonly #counters = new Map<string, Map<string, number>>();

  /** Label values are ids and fixed words, which need no escaping. */
  count(name: string, labels: Record<string, string | number>, amount = 1): void {
    const series = this.#counters.get(name) ?? new Map<string, number>();
    const key = Object.entries(labels)
      .map(([label, value]) => `${label}="${value}"`)
      .join(",");
    this.#counters.set(name, series.set(key, (series.get(key) ?? 0) + amount));
  }

  observe(event: RuntimeEvent): void {
    if (event.type !== "entry") return;
    const { entry } = event;
    const agent = event.session.agentId;
    if (entry.type === "input") this.count("inputs", { agent, source: entry.input.origin.source });
    if (entry.type === "tool_result")
      this.count("tool_calls", { agent, status: entry.isError ? "error" : "ok" });
    if (entry.type !== "turn_ended") return;
    this.count("turns", { agent, status: entry.status });
    this.count("model_requests", { agent }, entry.usage.requests);
    this.count("cost_usd", { agent }, entry.usage.cost);
    for (const kind of ["input", "output", "cacheRead", "cacheWrite"] as const)
      this.count("tokens", { agent, kind }, entry.usage[kind]);
  }

  render(gauges: Record<string, number>): string {
    const lines = Object.entries(gauges).flatMap(([name, value]) => [
      `# TYPE ${name} gauge`,
      `${name} ${value}`,
    ]);
    for (const [name, series] of this.#counters) {
      lines.push(`# TYPE openclaw_${name}_total counter`);
      for (const [labels, value] of series) lines.push(`openclaw_${name}_total{${labels}} ${value}`);
    }
    return `${lines.join("\n")}\n`;
  }
}
