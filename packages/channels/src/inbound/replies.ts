import { messageOf, type Runtime, type RuntimeEvent, type Storage, textOf, wholeReply } from "@openclaw/core";
import { isOpenWorkCode, serial } from "@openclaw/internal";
import { type Account, findAccount } from "../account.js";
import { chatKey } from "../address.js";
import type { Address } from "../channel.js";
import type { ChatRules } from "../config/index.js";
import { Handled } from "../handled.js";
import { Draft } from "../outbound/draft.js";
import type { Outbox } from "../outbound/outbox.js";
import { Said } from "../outbound/said.js";
import { type Debt, debtSchema, letterFor, replyTarget, type Spoken, unaskedDebt } from "./debt.js";
import { type Ending, fateOf } from "./fate.js";

const INTERRUPTED = "A restart interrupted that command. Send it again if it has not taken effect.";

type Owed = { key: string; debt: Debt };

export interface RepliesOptions {
  runtime: Runtime;
  accounts: readonly Account[];
  storage: Pick<Storage, "records">;
  outbox: Outbox;
  warn(message: string): void;
}

/**
 * For a gateway that shares its storage, whether or not it runs the chats: notes the replies that its own inputs
 * will owe, because the one that does may be dead just now. Gives the function that stops it.
 */
export function noteDebts({
  runtime,
  storage,
  warn,
}: Pick<RepliesOptions, "runtime" | "storage" | "warn">): () => void {
  return runtime.subscribe((event) => {
    const owed = event.remote ? undefined : unaskedDebt(event);
    if (!owed) return;
    storage
      .records("chat-owed")
      .update(owed.key, (stored) => stored ?? owed.debt)
      .catch((error: unknown) => warn(`Could not note that a chat is owed a reply: ${messageOf(error)}`));
  });
}

/** Keeps a record of each reply that is owed, from before its input is submitted until it is in the outbox. */
export class Replies {
  readonly #options: RepliesOptions;
  readonly #records;
  readonly #handled: Handled;
  readonly #debts = new Map<string, Debt>();
  /** By the key of a turn's first input. */
  readonly #drafts = new Map<string, Draft>();
  /** Writes happen in the order of their causes, so replies reach the outbox in the order of their turns. */
  readonly #inOrder = serial();
  #unsubscribe = (): void => {};

  constructor(options: RepliesOptions) {
    this.#options = options;
    this.#records = options.storage.records("chat-owed");
    this.#handled = new Handled(options.storage.records("chat-handled"));
  }

  /** Pays what earlier processes left owing. It has to end before any message is taken. */
  async start(): Promise<void> {
    const stored = await this.#stored();
    this.#unsubscribe = this.#options.runtime.subscribe((event) => this.#hear(event));
    await this.#takeOn(stored);
  }

  /** Takes on what other gateways have noted, and this one did not hear of. */
  async catchUp(): Promise<void> {
    await this.#written();
    await this.#takeOn((await this.#stored()).filter(({ debt }) => debt.messageId === undefined));
  }

  async stop(): Promise<void> {
    this.#unsubscribe();
    // What is still owed is on record, and is the successor's to pay.
    this.#debts.clear();
    await Promise.all([...this.#drafts.values()].map((draft) => draft.end()));
    await this.#written();
  }

  async knows(key: string): Promise<boolean> {
    await this.#written();
    return this.#debts.has(key) || this.#handled.has(key);
  }

  async owes(address: Address): Promise<boolean> {
    if ([...this.#debts.values()].some((debt) => chatKey(debt.address) === chatKey(address))) return true;
    // A debt that was settled just now is on its way to the outbox.
    await this.#written();
    return this.#options.outbox.isBusy(address);
  }

  owe(key: string, debt: Debt): Promise<void> {
    this.#debts.set(key, debt);
    return this.#inOrder(() => this.#records.update(key, () => debt));
  }

  amend(key: string, change: Partial<Debt>): Promise<void> {
    const debt = this.#debts.get(key);
    return debt ? this.owe(key, { ...debt, ...change }) : Promise.resolve();
  }

  /** For an input that never reached the log. The channel hands its message over again. */
  forget(key: string): Promise<void> {
    this.#debts.delete(key);
    return this.#inOrder(() => this.#records.update(key, () => undefined));
  }

  /** One reply settles all the inputs that shared its turn. Settling them again does nothing. */
  async settle(ending: Ending): Promise<void> {
    const [first = ""] = ending.inputs;
    const draft = this.#drafts.get(first);
    this.#drafts.delete(first);
    const previewing = draft?.end();
    if (isOpenWorkCode(ending.error?.code)) return;
    // Inputs that were dropped together may be from different chats, but then there is nothing to say.
    const keys = ending.inputs.filter((key) => this.#debts.has(key));
    const debts = keys.flatMap((key) => this.#debts.get(key) ?? []);
    const debt = debts.at(-1);
    if (!debt) return;
    for (const key of keys) this.#debts.delete(key);
    await this.#inOrder(async () => {
      const draftId = (await previewing) ?? debts[0]?.draftId;
      const letter = letterFor(
        { ...debt, draftId },
        this.#rulesOf(debt),
        ending,
        await this.#spoken(debt, ending),
        await this.#options.outbox.languages.of(debt.address),
      );
      await this.#options.outbox.post(`reply:${first}`, letter);
      for (const key of keys) {
        await this.#handled.add(key);
        await this.#records.update(key, () => undefined);
      }
    }).catch((error: unknown) => this.#warn(error));
  }

  async #spoken({ session, address }: Debt, ending: Ending): Promise<Spoken> {
    const { runtime, storage } = this.#options;
    if (ending.usage && ending.usage.requests <= 1) return { whole: ending.text, hasWritten: false };
    return {
      whole: await wholeReply(runtime.sessions, session, ending),
      hasWritten: await new Said(storage).hasFrom(address, session.sessionKey),
    };
  }

  async #stored(): Promise<Owed[]> {
    return (await this.#records.list())
      .flatMap(({ key, value }) => {
        const debt = debtSchema.safeParse(value).data;
        return debt ? { key, debt } : [];
      })
      .sort((a, b) => a.debt.since - b.debt.since);
  }

  #isNew({ key, debt }: Owed): boolean {
    return !this.#debts.has(key) && findAccount(this.#options.accounts, debt.address) !== undefined;
  }

  async #takeOn(stored: Owed[]): Promise<void> {
    const taken = stored.filter((owed) => this.#isNew(owed));
    for (const { key, debt } of taken) this.#debts.set(key, debt);
    for (const { key, debt } of taken)
      await this.#recover(key, debt).catch((error: unknown) => this.#warn(error));
  }

  async #recover(key: string, debt: Debt): Promise<void> {
    const { sessions } = this.#options.runtime;
    if (await this.#handled.has(key)) return this.forget(key);
    let fate = await fateOf(sessions, debt.session, key);
    if (fate === "unknown") {
      // Submitting may itself have started a new session.
      const { agentId, sessionKey } = debt.session;
      const current = await sessions.find({ agentId, sessionKey });
      if (current && current.sessionId !== debt.session.sessionId)
        fate = await fateOf(sessions, current, key);
    }
    if (fate === "open") return;
    if (fate !== "unknown") return this.settle(fate);
    if (!debt.isCommand) return this.forget(key);
    const { notice } = await this.#options.outbox.languages.of(debt.address);
    return this.settle({ inputs: [key], text: notice(INTERRUPTED), notices: [] });
  }

  #hear(event: RuntimeEvent): void {
    if (event.type === "result") return void this.settle(event.result);
    const entry = event.type === "entry" ? event.entry : undefined;
    const unasked = unaskedDebt(event);
    if (unasked && this.#isNew(unasked))
      this.owe(unasked.key, unasked.debt).catch((error: unknown) => this.#warn(error));

    const [first] = event.inputs;
    const draft = first === undefined ? undefined : this.#draftOf(first);
    if (event.type === "delta" && event.kind === "text") draft?.append(event.text);
    else if (entry?.type === "assistant") draft?.keep(textOf(entry.content));
    else if (event.type === "retract") draft?.restart();
  }

  #draftOf(key: string): Draft | undefined {
    const debt = this.#debts.get(key);
    const account = debt?.messageId && findAccount(this.#options.accounts, debt.address);
    if (!account || this.#drafts.has(key)) return this.#drafts.get(key);
    const draft = new Draft({
      connection: account.connection,
      address: debt.address,
      chat: debt.chat,
      id: debt.draftId,
      mayShow: () => streams(account) && !this.#options.outbox.isBusy(debt.address),
      replyTo: (asked) => replyTarget(debt, account.rules, asked),
      onSent: (draftId) => this.amend(key, { draftId }),
    });
    this.#drafts.set(key, draft);
    return draft;
  }

  #rulesOf({ address }: Debt): ChatRules {
    return findAccount(this.#options.accounts, address)?.rules ?? {};
  }

  #written(): Promise<void> {
    return this.#inOrder(async () => {});
  }

  #warn(error: unknown): void {
    this.#options.warn(`A reply is still owed, and is tried again at the next start: ${messageOf(error)}`);
  }
}

function streams({ rules: { streaming }, connection }: Account): boolean {
  if (connection.cannot?.includes("edit")) return false;
  const mode = typeof streaming === "object" ? streaming.mode : streaming;
  return mode !== false && mode !== "off";
}
