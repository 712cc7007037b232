import { Validator } from "@cfworker/json-schema";
import { isRecord, recordOf } from "@openclaw/internal";
import { entryPath } from "../config.js";
import type { Found } from "../discover.js";

/** What is wrong with a value, if anything is. */
export function mismatch(schema: object, value: unknown): string | undefined {
  // The validator writes into the schema that it is given.
  const { errors } = new Validator(JSON.parse(JSON.stringify(schema)), "2019-09").validate(value);
  const telling = errors.filter(({ keyword }) => !["properties", "items", "false", "$ref"].includes(keyword));
  const lines = (telling.length > 0 ? telling : errors).map(({ instanceLocation, error }) =>
    [decodeURI(instanceLocation).slice(2).replaceAll("/", "."), error].filter(Boolean).join(": "),
  );
  return lines.slice(0, 5).join(" ") || undefined;
}

/** The plugin's settings with the defaults of its manifest. Throws if they do not fit its schema. */
export function checkedConfig({ id, configSchema }: Found, given: unknown): unknown {
  const settings = withDefaults(configSchema, structuredClone(given ?? {}));
  const problem = configSchema && mismatch(configSchema, settings);
  if (problem) throw new Error(`${entryPath(id, "config").join(".")} is not valid: ${problem}`);
  return settings;
}

function withDefaults(schema: unknown, given: unknown): unknown {
  const { default: fallback, properties, items } = recordOf(schema);
  const value = given === undefined ? structuredClone(fallback) : given;
  if (Array.isArray(value)) return value.map((item) => withDefaults(items, item));
  if (!isRecord(value)) return value;
  const filled = Object.entries(recordOf(properties)).map(([key, inner]) => [
    key,
    withDefaults(inner, value[key]),
  ]);
  return { ...value, ...Object.fromEntries(filled.filter(([, inner]) => inner !== undefined)) };
}
