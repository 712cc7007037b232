const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** The milliseconds in `30m`, `1.5h` or `1d12h`. Undefined for any other text. */
export function durationMs(text: string): number | undefined {
  if (!/^(\d+(\.\d+)?[smhd])+$/.test(text)) return undefined;
  return Math.round(
    [...text.matchAll(/([\d.]+)(.)/g)].reduce(
      (sum, [, amount, unit = ""]) => sum + Number(amount) * (UNIT_MS[unit] ?? 0),
      0,
    ),
  );
}
