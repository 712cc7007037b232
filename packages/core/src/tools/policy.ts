import type { Awaitable } from "../scope.js";
import type { CallContext } from "./tool.js";
import type { Traits } from "./traits.js";

export type Verdict =
  | { kind: "allow" }
  | {
      kind: "ask";
      question: string;
      /** Offered as "allow always"; runs if that is the answer. */
      remember?: () => Promise<void>;
      /** How to avoid the question, told to model and user when there is nobody to ask. */
      hint?: string;
      /** Runs if the answer is yes, whether once or always. */
      allowed?: () => void;
      /** Set when a yes only gives the call more rights. With nobody to ask, it then runs without them. */
      optional?: boolean;
    }
  | { kind: "deny"; reason: string };

/** A call whose arguments have passed the tool's own `parse`. */
export interface CheckedCall extends Traits {
  name: string;
  args: unknown;
}

/** Judges every tool call, whichever extension offers the tool. The strictest verdict wins. */
export type Policy = (call: CheckedCall, context: CallContext) => Awaitable<Verdict>;

export const ALLOW: Verdict = { kind: "allow" };

export const DECISIONS = ["allow-once", "allow-always", "deny"] as const;
export type Decision = (typeof DECISIONS)[number];

export interface Question {
  /** Stays the same when the question is asked again after a restart. */
  id: string;
  text: string;
  call: CheckedCall;
  decisions: readonly Decision[];
  /** True when an earlier process asked this and got no answer. */
  resumed: boolean;
  /** When it was first asked, if that was before now. */
  askedAt?: number | undefined;
}

/** Puts a question to a person. Resolves with undefined when there is nobody to ask. */
export type Approver = (question: Question, context: CallContext) => Promise<Decision | undefined>;
