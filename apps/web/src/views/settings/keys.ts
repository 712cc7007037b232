import { recordOf, valueAt } from "@openclaw/internal";

/** The part of JSON Schema that a form needs. */
export interface Schema {
  type?: string | string[];
  description?: string;
  default?: unknown;
  enum?: unknown[];
  secret?: boolean;
  reload?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
}

export interface Key {
  path: string[];
  schema: Schema;
  /** As it is written in the config, with any secret hidden by the gateway. */
  value: unknown;
}

/** Every key that takes one value. Of a map, such as the providers, it lists the entries that exist. */
export function keysOf(schema: Schema, value: unknown, path: string[] = []): Key[] {
  const { properties, additionalProperties: each } = schema;
  const entries = typeof each === "object" && each.properties ? Object.keys(recordOf(value)) : [];
  const inner = [
    ...Object.entries(properties ?? {}),
    ...entries.map((name) => [name, each as Schema] as const),
  ];
  if (inner.length === 0 || schema.secret) return [{ path, schema, value }];
  return inner.flatMap(([name, part]) => keysOf(part, valueAt(value, [name]), [...path, name]));
}

/** A path as the `config` methods take it, whatever its names hold. */
export function pathText(path: readonly (string | number)[]): string {
  return path.map((key) => `[${JSON.stringify(key)}]`).join("");
}
