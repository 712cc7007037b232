import type { Origin } from "../origin.js";
import type { Scope } from "../scope.js";
import type { Address, Session, Target } from "../sessions/address.js";
import type { SessionStore } from "../storage/session-store.js";
import type { Services } from "../turn/context.js";
import type { Events } from "./events.js";
import type { Holder } from "./holder.js";
import type { Lanes } from "./lanes.js";

/** The parts behind a `Runtime`, as its operations see them. */
export interface Engine {
  services: Services;
  store: SessionStore;
  lanes: Lanes;
  holder: Holder;
  events: Events;
  addressOf(target: Target): Promise<Address>;
}

/** A scope for work outside a turn. Its notices are collected, since there is no turn to log them in. */
export async function looseScope(
  { services }: Engine,
  session: Session,
  origin: Origin,
  notices: string[],
): Promise<Scope> {
  const { timeZone } = await services.agent(session.agentId);
  const now = (): Date => new Date(services.clock.now());
  return { ...session, origin, timeZone, now, notify: (text) => void notices.push(text) };
}
