import { OpenClawError } from "@openclaw/core";
import { isRecord, MAX_DEPTH, valueAt } from "@openclaw/internal";

export type Tree = Record<string, unknown>;
export type KeyPath = readonly (string | number)[];

/** Objects merge key by key. Anything else, arrays included, is replaced. */
export function merge(base: unknown, over: unknown): unknown {
  if (!isRecord(base) || !isRecord(over)) return over;
  const merged = Object.entries(over).map(([key, value]) => [key, merge(valueAt(base, [key]), value)]);
  return { ...base, ...Object.fromEntries(merged) };
}

/** Reads `agents.list[0].model`, `agents.list.0.model` and `agents.defaults.models["openai/gpt-4.1"]`. */
export function parseKeyPath(text: string): string[] {
  const segment = /\[(?:"([^"]*)"|'([^']*)'|([^\]"']+))\]\.?|([^.[\]]+)(?:\.(?!$)|(?=\[)|$)/y;
  const path: string[] = [];
  do {
    const key = segment
      .exec(text)
      ?.slice(1)
      .find((group) => group !== undefined);
    if (key === undefined || key === "__proto__") {
      throw new OpenClawError(
        "invalid_config_path",
        `"${text}" is not a config path. Write it like agents.defaults.model.`,
      );
    }
    if (path.push(key) > MAX_DEPTH)
      throw new OpenClawError("invalid_config_path", `A config path has at most ${MAX_DEPTH} parts.`);
  } while (segment.lastIndex < text.length);
  return path;
}

export function formatKeyPath(path: readonly PropertyKey[]): string {
  const quoted = (key: string): string => (key.includes('"') ? `'${key}'` : `"${key}"`);
  const spell = (key: PropertyKey): string =>
    typeof key === "number"
      ? `[${key}]`
      : /[.[\]]|^$/.test(String(key))
        ? `[${quoted(String(key))}]`
        : `.${String(key)}`;
  return path.map(spell).join("").replace(/^\./, "");
}
