import * as z from "zod";

/** What a config key says about itself, as zod metadata. The JSON Schema and the reference are made from it. */
export interface KeyMeta {
  description?: string;
  /** What holds while the key is not set. Parsing does not fill it in. */
  default?: unknown;
  /** Clients and logs never get the value. */
  secret?: boolean;
  /** The value is the path of a file with secrets, which is kept from agents and left out of backups. */
  secretFile?: boolean;
  /** A change applies at once, unless this says that it takes a restart. */
  reload?: "restart";
  /** For a key of an agent: its value adds to that of `agents.defaults`, or has none there. Otherwise it replaces it. */
  inherit?: "merge" | "never";
}

/** An optional config key. Unlike `.meta()`, this copies no schema, which counts at every start. */
export function setting<Schema extends z.ZodType>(
  schema: Schema,
  description: string,
  meta: Omit<KeyMeta, "description"> = {},
): z.ZodOptional<Schema> {
  const key = schema.optional();
  z.globalRegistry.add(key, { description, ...meta });
  return key;
}

export function metaOf(schema: z.core.$ZodType): KeyMeta & Record<string, unknown> {
  return z.globalRegistry.get(schema) ?? {};
}
