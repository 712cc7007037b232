import { contextTokens } from "../compaction/window.js";
import type { Exposure } from "../log/exposure.js";
import type { SessionSettings } from "../log/input.js";
import type { SessionState } from "../log/state.js";
import { textOf } from "../model/messages.js";
import type { Origin } from "../origin.js";
import type { Totals } from "../usage/totals.js";
import type { Session } from "./address.js";

export interface SessionInfo extends Session {
  /** The start of the first message. */
  title: string | undefined;
  audience: Origin | undefined;
  settings: SessionSettings;
  /** Who gave the latest reply. */
  lastModel: { provider: string; id: string } | undefined;
  totals: Totals;
  /** The size of the next request. */
  contextTokens: number;
  compactions: number;
  exposure?: Exposure | undefined;
  /** The turn that is running, or that a crash left open. */
  turnId: string | undefined;
  /** The keys of the inputs that an unfinished turn is answering. */
  answering: string[];
  waiting: { key: string; text: string }[];
}

export function infoOf(session: Session, state: SessionState): SessionInfo {
  const { title, audience, settings, totals, compactions, turn, queue } = state;
  const reply = state.history.findLast((entry) => entry.type === "assistant");
  return {
    ...session,
    title,
    audience,
    settings,
    totals,
    compactions,
    exposure: state.exposure,
    lastModel: reply && { provider: reply.provider, id: reply.model },
    contextTokens: contextTokens(state),
    turnId: turn?.id,
    answering: turn?.inputs.map(({ key }) => key) ?? [],
    waiting: queue.map(({ key, content }) => ({ key, text: textOf(content) })),
  };
}
