import * as z from "zod";

/** Every checkpoint holds them, so only the latest are kept. */
const REMEMBERED = 200;

/** By name, the version of each thing that a tool has shown to the model. */
export const seenSchema = z.record(z.string(), z.string());

type Seen = z.infer<typeof seenSchema>;

const detailsSchema = z.object({ seen: seenSchema });

/** Takes in the `seen` of a result's details, if it has one. */
export function withSeen(before: Seen | undefined, details: unknown): Seen | undefined {
  const seen = details ? detailsSchema.safeParse(details).data?.seen : undefined;
  if (!seen) return before;
  const older = Object.entries(before ?? {}).filter(([name]) => !Object.hasOwn(seen, name));
  return Object.fromEntries([...older, ...Object.entries(seen)].slice(-REMEMBERED));
}
