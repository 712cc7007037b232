import {
  type Approver,
  type Decision,
  OpenClawError,
  type Origin,
  type Records,
  type Runtime,
} from "@openclaw/core";
import { digest, leavesWorkOpen } from "@openclaw/internal";
import type { Approvals, PendingApproval } from "./approvals.js";

const PUT_OFF =
  "Not run yet: the owner has been asked and has not answered. End your turn now. You will be told of their answer.";

interface Stored {
  approval: PendingApproval;
  origin: Origin;
  decision?: Decision;
}

/**
 * A job's question may wait a day, and its session takes one turn at a time. So when another input arrives there, the
 * call is put off and the turn ends. The question stays open, and a yes starts a new turn in which the call passes.
 */
export class PutOff {
  readonly #approvals: Approvals;
  readonly #records: Records;
  readonly #runtime: () => Runtime;
  readonly #closing = new AbortController();

  constructor(approvals: Approvals, records: Records, runtime: () => Runtime) {
    this.#approvals = approvals;
    this.#records = records;
    this.#runtime = runtime;
  }

  readonly approver: Approver = async (question, context) => {
    const { origin, sessionId, sessionKey, signal } = context;
    if (!this.#approvals.waitsFor(origin)) return this.#approvals.approver(question, context);
    const key = digest(JSON.stringify([sessionKey, question.text, question.call.args]));
    const known = (await this.#records.get(key)) as Stored | undefined;
    if (known && !known.decision) throw new OpenClawError("put_off", PUT_OFF);
    if (known) return this.#records.update(key, () => undefined).then(() => known.decision);

    const arrival = new AbortController();
    const putOff = (): void => arrival.abort(new OpenClawError("put_off", PUT_OFF));
    const stop = this.#runtime().subscribe((event) => {
      if (event.type === "entry" && event.entry.type === "input" && event.session.sessionId === sessionId)
        putOff();
    });
    try {
      if ((await this.#runtime().sessions.inspect(context)).waiting.length > 0) putOff();
      return await this.#approvals.approver(question, {
        ...context,
        signal: AbortSignal.any([signal, arrival.signal]),
      });
    } catch (error) {
      if (signal.aborted || !arrival.signal.aborted) throw error;
      const stored = { approval: this.#approvals.describe(question, context), origin };
      await this.#records.update(key, () => stored);
      this.#await(key, stored);
      throw error;
    } finally {
      stop();
    }
  };

  /** Takes up the questions that an earlier process had put off. */
  async resume(now: number): Promise<void> {
    for (const { key, value } of await this.#records.list()) {
      const stored = value as Stored;
      if (stored.approval.expiresAtMs > now) this.#await(key, stored);
      else await this.#records.update(key, () => undefined);
    }
  }

  close(): void {
    this.#closing.abort(new OpenClawError("shutting_down", "The gateway is shutting down."));
  }

  #await(key: string, stored: Stored): void {
    const { approval, origin } = stored;
    const { agentId, sessionKey, command } = approval.request;
    const follow = async (): Promise<void> => {
      const asker = { origin, signal: this.#closing.signal };
      const decision = stored.decision ?? (await this.#approvals.put(approval, asker, { patient: true }));
      const isAllowed = decision !== undefined && decision !== "deny";
      await this.#records.update(key, () => (isAllowed ? { ...stored, decision } : undefined));
      const text = isAllowed
        ? `The owner has allowed the call that was put off. Make it again, unchanged, and finish the job: ${command}`
        : `The owner did not allow the call that was put off: ${command}`;
      if (isAllowed)
        await this.#runtime().submit({ agentId, sessionKey, origin, text, key: `allowed:${approval.id}` });
      else await this.#runtime().sessions.tell({ agentId, sessionKey }, text);
    };
    // After a stop it is taken up again. Any other failure means that its session or agent is gone.
    follow().catch(async (error: unknown) => {
      if (!leavesWorkOpen(error)) await this.#records.update(key, () => undefined).catch(() => {});
    });
  }
}
