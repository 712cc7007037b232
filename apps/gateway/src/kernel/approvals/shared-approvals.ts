import {
  type Decision,
  type Origin,
  type Peers,
  type Records,
  serialByKey,
  untilAborted,
} from "@openclaw/core";
import { leavesWorkOpen } from "@openclaw/internal";
import { Approvals, type Asker, type PendingApproval, unknownQuestion } from "./approvals.js";

/** How long the other gateways have to find somebody to ask. */
const OFFER_MS = 2000;
const TOPIC = "questions";

interface Stored {
  approval: PendingApproval;
  origin: Origin | undefined;
  /** Somebody, at some gateway, has been asked. */
  asked?: boolean;
  answer?: { decision: Decision; by: string } | undefined;
}

/** A record can be gone before the others have read its answer, so the message carries that too. */
type Change = { id: string } & Pick<Stored, "answer">;

/**
 * Questions that any gateway can show and take the answer to. Each is a record, and what is open here follows
 * the records. So an answer outlives the gateway that asked, and a lost message only delays it.
 */
export class SharedApprovals extends Approvals {
  readonly #records: Records;
  readonly #peers: Peers;
  readonly #shown = new Map<string, Promise<Decision | undefined>>();
  readonly #lines = serialByKey();
  #closed = false;

  constructor(records: Records, peers: Peers) {
    super(() => peers.now());
    this.#records = records;
    this.#peers = peers;
    // A reading that fails is made again after the reconnection, which is a gap.
    peers.onGap(() => void this.refresh().catch(() => {}));
    peers.listen<Change>(TOPIC, (change) => void this.#inOrder(() => this.#follow(change)).catch(() => {}));
  }

  override refresh(): Promise<void> {
    return this.#inOrder(async () => {
      const all = new Map((await this.#records.list()).map(({ key, value }) => [key, value as Stored]));
      for (const id of new Set([...all.keys(), ...this.#shown.keys()])) this.#mirror(id, all.get(id));
      for (const [id, stored] of all)
        if (!this.#isCurrent(stored))
          await this.#change(id, (now) => (this.#isCurrent(now) ? now : undefined));
    });
  }

  override async put(
    approval: PendingApproval,
    { origin, signal }: Asker,
    { patient = false } = {},
  ): Promise<Decision | undefined> {
    signal.throwIfAborted();
    const { id } = approval;
    const { answering } = await this.#inOrder(async () => {
      let stored: Stored = { approval, origin };
      await this.#change(id, (earlier) => {
        // A turn that resumes asks again. An answer counts only for the very request that it was given to.
        const isSame = JSON.stringify(earlier?.approval.request) === JSON.stringify(approval.request);
        stored = patient && isSame && this.#isCurrent(earlier) ? earlier : { approval, origin };
        if (!isSame) this.settle(id, undefined);
        return stored;
      });
      this.#peers.publish(TOPIC, { id });
      return { answering: stored.answer ? Promise.resolve(stored.answer.decision) : this.#show(stored) };
    });
    const offerMs = this.#peers.others().length > 0 ? OFFER_MS : 0;
    const timer = patient ? undefined : setTimeout(() => void this.#giveUpUnlessAsked(id), offerMs);
    try {
      return await untilAborted(answering, signal);
    } finally {
      clearTimeout(timer);
      // A turn that goes on at another gateway takes its question along.
      if (!leavesWorkOpen(signal.reason)) await this.#inOrder(() => this.#withdraw(id)).catch(() => {});
    }
  }

  override async resolve(id: string, decision: Decision, by: string): Promise<void> {
    await this.refresh();
    this.check(id, decision);
    const answer = { decision, by };
    await this.#inOrder(async () => {
      await this.#change(id, (stored) => {
        if (!stored || stored.answer) throw unknownQuestion(id);
        return { ...stored, answer };
      });
      this.#peers.publish(TOPIC, { id, answer });
      this.settle(id, decision, by);
    });
  }

  override close(): void {
    this.#closed = true;
    super.close();
  }

  protected override noteAsked(id: string): void {
    this.#inOrder(() => this.#change(id, (stored) => stored && { ...stored, asked: true })).catch(() => {});
  }

  async #follow({ id, answer }: Change): Promise<void> {
    if (answer) this.settle(id, answer.decision, answer.by);
    else this.#mirror(id, (await this.#records.get(id)) as Stored | undefined);
  }

  #mirror(id: string, stored: Stored | undefined): void {
    if (this.#isCurrent(stored) && !stored.answer && !this.#closed) void this.#show(stored);
    else this.settle(id, stored?.answer?.decision, stored?.answer?.by);
  }

  #show({ approval, origin }: Stored): Promise<Decision | undefined> {
    const { id } = approval;
    const known = this.list().some((open) => open.id === id) ? this.#shown.get(id) : undefined;
    if (known) return known;
    const asker = { signal: new AbortController().signal, ...(origin && { origin }) };
    const answering = super.put(approval, asker, { patient: true });
    this.#shown.set(id, answering);
    void answering.then(() => this.#shown.get(id) === answering && this.#shown.delete(id));
    return answering;
  }

  /** While the database is away nobody can tell, and the question stays open. */
  async #giveUpUnlessAsked(id: string): Promise<void> {
    await this.#inOrder(async () => {
      const stored = (await this.#records.get(id)) as Stored | undefined;
      if (!stored?.asked && !stored?.answer) this.settle(id, undefined);
    }).catch(() => {});
  }

  async #withdraw(id: string): Promise<void> {
    this.settle(id, undefined);
    await this.#change(id, () => undefined);
    this.#peers.publish(TOPIC, { id });
  }

  #isCurrent(stored: Stored | undefined): stored is Stored {
    return stored !== undefined && stored.approval.expiresAtMs > this.now();
  }

  #change(id: string, change: (stored: Stored | undefined) => Stored | undefined): Promise<void> {
    return this.#records.update(id, (stored) => change(stored as Stored | undefined));
  }

  /** Or else a reading that began before a write would overwrite what the write showed. */
  #inOrder<T>(job: () => Promise<T>): Promise<T> {
    return this.#lines(TOPIC, job);
  }
}
