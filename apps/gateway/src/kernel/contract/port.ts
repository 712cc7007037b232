import { oncePer as once } from "@openclaw/internal";

/**
 * Something that plugins offer to each other, such as sending to a chat. Any number may provide it, and whoever
 * declares a need for it gets one of them or all. Ports are matched by name.
 */
export interface Port<Offer> {
  readonly name: string;
  /** Never set. It only carries the type. */
  readonly offer?: Offer;
}

export interface Provision<Context> {
  port: Port<unknown>;
  make(context: Context): unknown;
}

export function port<Offer>(name: string): Port<Offer> {
  return { name };
}

/** `make` is called once, when the port is first asked for. If it gives undefined, nothing is offered. */
export function provide<Offer, Context>(
  to: Port<Offer>,
  make: (context: Context) => NoInfer<Offer>,
): Provision<Context> {
  return { port: to, make };
}

/** Makes a thing once for each owner, such as a plugin's context. Nothing is shared between two gateways. */
export const oncePer: <Owner extends object, Thing>(
  make: (owner: Owner) => Thing,
) => (owner: Owner) => Thing = once;
