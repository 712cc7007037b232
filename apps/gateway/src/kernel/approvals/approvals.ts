import {
  type Approver,
  type CallContext,
  type Decision,
  type Extension,
  isUnattended,
  OpenClawError,
  type Origin,
  type Question,
} from "@openclaw/core";
import { isRecord } from "@openclaw/internal";

const WAIT_MS = 30 * 60_000;
/** For a turn that nobody is watching, whose owner may be asleep. */
const UNATTENDED_WAIT_MS = 24 * 60 * 60_000;

/** A question that is waiting for a person, in the shape that clients get it. */
export interface PendingApproval {
  id: string;
  request: {
    /** The command line, or else the tool and its arguments. */
    command: string;
    question: string;
    tool: string;
    agentId: string;
    sessionKey: string;
    allowedDecisions: readonly Decision[];
  };
  createdAtMs: number;
  expiresAtMs: number;
}

export interface ResolvedApproval {
  id: string;
  decision: Decision | null;
  resolvedBy: string | null;
  ts: number;
}

/** A turn has an origin, which says in which chat to ask. Another program has none. */
export type Asker = Pick<CallContext, "signal"> & Partial<Pick<CallContext, "origin">>;

/** A front end with a person behind it. */
export interface Attendant {
  /** Gives false when it has no way to put this question. */
  ask(approval: PendingApproval, asker: Asker): boolean;
  resolved(approval: ResolvedApproval): void;
  /** The channel of a front end that comes and goes, as a page does. Questions from it wait for its return. */
  returnsTo?: string | undefined;
}

interface Open {
  approval: PendingApproval;
  asker: Asker;
  settle(decision: Decision | undefined, by?: string): void;
}

/** Brings the policy gate's questions to whichever front ends are there. The first answer counts. */
export class Approvals {
  readonly #attendants = new Set<Attendant>();
  readonly #open = new Map<string, Open>();
  readonly #returning = new Set<string | undefined>();
  /** Set in a process that stays up, where a question from before a restart can wait for people to reconnect. */
  waitsForAttendants = false;
  protected readonly now: () => number;

  constructor(now: () => number = Date.now) {
    this.now = now;
  }

  /** The attendant is also asked the questions that are open already. Gives a function that ends its watch. */
  attend(attendant: Attendant): () => void {
    this.#attendants.add(attendant);
    if (attendant.returnsTo) this.#returning.add(attendant.returnsTo);
    for (const { approval, asker } of this.#open.values())
      if (attendant.ask(approval, asker)) this.noteAsked(approval.id);
    return () => void this.#attendants.delete(attendant);
  }

  list(): PendingApproval[] {
    return [...this.#open.values()].map(({ approval }) => approval);
  }

  /** Brings `list` up to date with the other gateways, where there are any. */
  async refresh(): Promise<void> {}

  async resolve(id: string, decision: Decision, by: string): Promise<void> {
    this.check(id, decision);
    this.settle(id, decision, by);
  }

  close(): void {
    for (const { id } of this.list()) this.settle(id, undefined);
  }

  /** Gives undefined when nobody can be asked, or nobody answers in time. Rejects if the asker's signal fires. */
  put(approval: PendingApproval, asker: Asker, { patient = false } = {}): Promise<Decision | undefined> {
    const { id } = approval;
    const { signal } = asker;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const giveUp = (): void => settle(undefined);
      const timer = setTimeout(giveUp, approval.expiresAtMs - this.now());
      const settle: Open["settle"] = (decision, by) => {
        clearTimeout(timer);
        signal.removeEventListener("abort", giveUp);
        this.#open.delete(id);
        const outcome = { id, decision: decision ?? null, resolvedBy: by ?? null, ts: this.now() };
        for (const attendant of this.#attendants) attendant.resolved(outcome);
        // An abort is no answer. At a shutdown the question has to stay open in the log.
        if (signal.aborted) reject(signal.reason);
        else resolve(decision);
      };
      signal.addEventListener("abort", giveUp);
      this.#open.set(id, { approval, asker, settle });
      const asked = [...this.#attendants].filter((attendant) => attendant.ask(approval, asker));
      if (asked.length > 0) this.noteAsked(id);
      else if (!patient) giveUp();
    });
  }

  protected check(id: string, decision: Decision): void {
    const allowed = this.#open.get(id)?.approval.request.allowedDecisions;
    if (!allowed) throw unknownQuestion(id);
    if (!allowed.includes(decision))
      throw new OpenClawError("invalid_decision", `Answer with one of: ${allowed.join(", ")}.`);
  }

  protected settle(id: string, decision: Decision | undefined, by?: string): void {
    this.#open.get(id)?.settle(decision, by);
  }

  protected noteAsked(_id: string): void {}

  /** The question as clients get it. One that waits a day keeps its time over a restart. */
  describe(question: Question, context: CallContext): PendingApproval {
    const approval = describe(question, context, this.now());
    if (!this.waitsFor(context.origin)) return approval;
    const createdAtMs = question.askedAt ?? approval.createdAtMs;
    return { ...approval, createdAtMs, expiresAtMs: createdAtMs + UNATTENDED_WAIT_MS };
  }

  waitsFor(origin: Origin): boolean {
    return this.waitsForAttendants && isUnattended(origin) && origin.sender === "owner";
  }

  /** Gives the ids that it answered. Where "always" is not on offer, it counts as once. */
  async resolveMany(ids: readonly string[] | "all", decision: Decision, by: string): Promise<string[]> {
    await this.refresh();
    const open = this.list().filter(({ id }) => ids === "all" || ids.includes(id));
    const unknown = ids === "all" ? undefined : ids.find((id) => !open.some((one) => one.id === id));
    if (unknown !== undefined) throw unknownQuestion(unknown);
    for (const { id, request } of open) {
      const isOffered = decision !== "allow-always" || request.allowedDecisions.includes(decision);
      await this.resolve(id, isOffered ? decision : "allow-once", by);
    }
    return open.map(({ id }) => id);
  }

  readonly approver: Approver = (question, context) =>
    this.put(this.describe(question, context), context, {
      patient:
        this.waitsFor(context.origin) ||
        this.#returning.has(context.origin.channel) ||
        (question.resumed && this.waitsForAttendants),
    });

  readonly extension: Extension = {
    name: "approvals",
    commands: [
      {
        name: "approve",
        description: "Answer a question: /approve <id>|all allow-once|allow-always|deny",
        run: async (args, { origin }) => {
          const [id = "", decision = "allow-once"] = args.split(/\s+/);
          const by = origin.channel ?? "command";
          if (!/^all$|,/.test(id)) await this.resolve(id, decision as Decision, by);
          else if (
            (await this.resolveMany(id === "all" ? id : id.split(","), decision as Decision, by)).length === 0
          )
            return { reply: "Nothing is waiting." };
          return { reply: decision === "deny" ? "Denied." : "Allowed." };
        },
      },
    ],
  };
}

export function unknownQuestion(id: string): OpenClawError {
  return new OpenClawError(
    "approval_not_found",
    `No question "${id}" is waiting. It may have been answered, or expired.`,
  );
}

function describe(
  { id, text, call, decisions }: Question,
  { agentId, sessionKey }: CallContext,
  now: number,
): PendingApproval {
  const { command = `${call.name} ${JSON.stringify(call.args)}` } = isRecord(call.args) ? call.args : {};
  const request = {
    command: String(command),
    question: text,
    tool: call.name,
    agentId,
    sessionKey,
    allowedDecisions: decisions,
  };
  return pendingApproval(id, request, now);
}

export function pendingApproval(
  id: string,
  request: PendingApproval["request"],
  now: number,
  waitMs = WAIT_MS,
): PendingApproval {
  return { id, request, createdAtMs: now, expiresAtMs: now + Math.min(waitMs, WAIT_MS) };
}
