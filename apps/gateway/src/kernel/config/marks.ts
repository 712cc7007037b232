import type { KeyPath } from "@openclaw/fs-storage";
import { isRecord } from "@openclaw/internal";
import { type KeyMeta, metaOf } from "@openclaw/internal/config";
import type * as z from "zod";

/** The keys that are set in a config and whose schema has some metadata, such as `secret`. */
export function markedIn(
  schema: z.core.$ZodType,
  value: unknown,
  isMarked: (meta: KeyMeta) => unknown,
  path: KeyPath = [],
): { path: KeyPath; value: unknown }[] {
  if (value === undefined) return [];
  if (isMarked(metaOf(schema))) return [{ path, value }];
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const within = (
    inner: z.core.$ZodType | undefined,
    part: unknown,
    ...key: KeyPath
  ): ReturnType<typeof markedIn> => (inner ? markedIn(inner, part, isMarked, [...path, ...key]) : []);
  const entries = isRecord(value) ? Object.entries(value) : [];
  switch (def.type) {
    case "object":
      return entries.flatMap(([key, part]) =>
        within(Object.hasOwn(def.shape, key) ? def.shape[key] : def.catchall, part, key),
      );
    case "record":
      return entries.flatMap(([key, part]) => within(def.valueType, part, key));
    case "array":
      return Array.isArray(value) ? value.flatMap((part, index) => within(def.element, part, index)) : [];
    case "union":
      return def.options.flatMap((option) => within(option, value));
    case "pipe":
      return within(def.in, value);
    default:
      return "innerType" in def ? within(def.innerType, value) : [];
  }
}
