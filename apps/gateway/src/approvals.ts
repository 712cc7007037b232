import {
  type Approver,
  type CallContext,
  type Decision,
  type Extension,
  OpenClawError,
  type Question,
} from "@openclaw/core";

const WAIT_MS = 30 * 60_000;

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

/** A front end with a person behind it. */
export interface Attendant {
  /** Gives false when it has no way to put this question. */
  ask(approval: PendingApproval, context: CallContext): boolean;
  resolved(approval: ResolvedApproval): void;
}

interface Open {
  approval: PendingApproval;
  context: CallContext;
  settle(decision: Decision | undefined, by?: string): void;
}

/** Brings the policy gate's questions to whichever front ends are there. The first answer counts. */
export class Approvals {
  readonly #attendants = new Set<Attendant>();
  readonly #open = new Map<string, Open>();
  /** Set in a process that stays up, where a question from before a restart can wait for people to reconnect. */
  waitsForAttendants = false;

  /** The attendant is also asked the questions that are open already. Gives a function that ends its watch. */
  attend(attendant: Attendant): () => void {
    this.#attendants.add(attendant);
    for (const { approval, context } of this.#open.values()) attendant.ask(approval, context);
    return () => void this.#attendants.delete(attendant);
  }

  list(): PendingApproval[] {
    return [...this.#open.values()].map(({ approval }) => approval);
  }

  resolve(id: string, decision: Decision, by: string): void {
    const open = this.#open.get(id);
    if (!open)
      throw new OpenClawError(
        "approval_not_found",
        `No question "${id}" is waiting. It may have been answered, or expired.`,
      );
    const allowed = open.approval.request.allowedDecisions;
    if (!allowed.includes(decision))
      throw new OpenClawError("invalid_decision", `Answer with one of: ${allowed.join(", ")}.`);
    open.settle(decision, by);
  }

  readonly approver: Approver = (question, context) =>
    new Promise((resolve) => {
      const approval = describe(question, context);
      const giveUp = (): void => settle(undefined);
      const timer = setTimeout(giveUp, WAIT_MS);
      const settle: Open["settle"] = (decision, by) => {
        clearTimeout(timer);
        context.signal.removeEventListener("abort", giveUp);
        this.#open.delete(question.id);
        const outcome = {
          id: question.id,
          decision: decision ?? null,
          resolvedBy: by ?? null,
          ts: Date.now(),
        };
        for (const attendant of this.#attendants) attendant.resolved(outcome);
        // An abort is no answer. At a shutdown the question has to stay open in the log.
        if (!context.signal.aborted) resolve(decision);
      };
      context.signal.addEventListener("abort", giveUp);
      this.#open.set(question.id, { approval, context, settle });
      const asked = [...this.#attendants].filter((attendant) => attendant.ask(approval, context));
      if (asked.length === 0 && !(question.resumed && this.waitsForAttendants)) giveUp();
    });

  readonly extension: Extension = {
    name: "approvals",
    commands: [
      {
        name: "approve",
        description: "Answer a question: /approve <id> allow-once|allow-always|deny",
        run: (args, { origin }) => {
          const [id = "", decision = "allow-once"] = args.split(/\s+/);
          this.resolve(id, decision as Decision, origin.channel ?? "command");
          return { reply: decision === "deny" ? "Denied." : "Allowed." };
        },
      },
    ],
  };
}

function describe(
  { id, text, call, decisions }: Question,
  { agentId, sessionKey }: CallContext,
): PendingApproval {
  const { command = `${call.name} ${JSON.stringify(call.args)}` } = Object(call.args);
  const request = {
    command: String(command),
    question: text,
    tool: call.name,
    agentId,
    sessionKey,
    allowedDecisions: decisions,
  };
  return { id, request, createdAtMs: Date.now(), expiresAtMs: Date.now() + WAIT_MS };
}
