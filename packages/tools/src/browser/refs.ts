import { OpenClawError } from "@openclaw/core";

/** Short names for a tab's elements. None is given out twice, so a ref from an earlier page cannot hit something else. */
export class Refs {
  readonly #byDriverRef = new Map<string, string>();
  readonly #known = new Map<string, { driverRef: string; label: string }>();
  #count = 0;

  name(driverRef: string, label: string): string {
    const ref = this.#byDriverRef.get(driverRef) ?? `e${++this.#count}`;
    this.#byDriverRef.set(driverRef, ref);
    this.#known.set(ref, { driverRef, label });
    return ref;
  }

  driverRef(ref: string): string {
    const known = this.#known.get(ref.replace(/^(@|ref=)/, ""));
    if (known) return known.driverRef;
    throw new OpenClawError("unknown_ref", `This page has no ${ref}. Take a new snapshot.`);
  }

  /** Its role and name. */
  labelOf(ref = ""): string | undefined {
    return this.#known.get(ref)?.label;
  }

  clear(): void {
    this.#byDriverRef.clear();
    this.#known.clear();
  }
}
