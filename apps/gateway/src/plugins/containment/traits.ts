import type { CallContext, CheckedCall, Deed, Traits } from "@openclaw/core";

export function bringsOutsideText({ exposes, effects, acts = "network" }: Traits): boolean {
  return exposes ?? (effects === "outside" && acts === "network");
}

/** A tool that cannot say what it would do may send its arguments anywhere, or leave them for a later turn. */
export async function deedsOf(
  { name, args, effects, acts, foresee }: CheckedCall,
  context: CallContext,
): Promise<readonly Deed[]> {
  if (foresee) return foresee(args, context);
  const what = JSON.stringify(args, null, 2);
  if (effects !== "outside") return [];
  return [
    acts === "turns"
      ? { kind: "instruct", what: `${name} ${what}` }
      : { kind: "send", to: `the tool ${name}`, what },
  ];
}
