import { inBackgroundAfter, leavesWorkOpen, recordOf, serialByKey } from "@openclaw/internal";
import { messageOf, OpenClawError, StorageAway } from "../errors.js";
import type { Holder } from "../runtime/holder.js";
import type { Lanes } from "../runtime/lanes.js";
import { nameOf, type Session } from "../sessions/address.js";
import type { SessionWriter } from "../storage/session-store.js";
import type { Peers } from "./peers.js";

/** How long an answer is awaited before looking again at who holds the session. */
const ANSWER_MS = 500;
/** An errand with images takes longer to arrive, and sending it again meanwhile would only slow it. */
const CHARS_PER_MS = 2000;
const LONGEST_PAUSE_MS = 200;
/** Longer than any lease. */
const PATIENCE_MS = 90_000;
const RETRIES_HERE = 3;

export type ErrandName = keyof Holder;

interface Errand {
  id: string;
  name: ErrandName;
  session: Session;
  args: unknown[];
}

/** `declined` comes from a process that no longer holds the session, or is about to let go. */
type Answer = { value: unknown } | { error: { code: string; message: string } } | { declined: true };

/** Takes each of a `Holder`'s jobs to the process that holds the session, which is this one if none does. */
export class Errands {
  readonly #peers: Peers;
  readonly #lanes: Lanes;
  readonly #here: Holder;
  readonly #claimed: Map<string, SessionWriter>;
  readonly #oneClaimAtATime = serialByKey();
  readonly #awaited = new Map<string, (answer: Answer) => void>();
  /** By id, so that an errand which is sent again is not done again. */
  readonly #taken = new Map<string, Promise<Answer>>();

  /** A writer is left in `claimed` for the lane that is about to acquire it. */
  constructor(peers: Peers, lanes: Lanes, here: Holder, claimed: Map<string, SessionWriter>) {
    this.#peers = peers;
    this.#lanes = lanes;
    this.#here = here;
    this.#claimed = claimed;
    peers.listen<Errand & { to: string }>("errand", (errand) => {
      if (errand.to === peers.id) void this.#take(errand);
    });
    peers.listen<Answer & { id: string }>("answer", (answer) => this.#awaited.get(answer.id)?.(answer));
  }

  /** Gives what the method gave, which has been through JSON if it ran elsewhere. */
  async run(name: ErrandName, session: Session, args: unknown[], closing: AbortSignal): Promise<unknown> {
    const errand = { id: crypto.randomUUID(), name, session, args };
    const giveUpAt = performance.now() + PATIENCE_MS;
    for (let pause = 2, retries = 0; performance.now() < giveUpAt; pause *= 2) {
      const place = await this.#startHere(errand);
      if ("started" in place) {
        try {
          return await place.started;
        } catch (error) {
          // The session may only have passed to another process. If storage is away, the next claim says so.
          if (!StorageAway.is(error) || ++retries > RETRIES_HERE) throw error;
        }
      } else if (name === "resume") return undefined;
      else if (place.holder !== this.#peers.id) {
        const answer = await this.#ask(place.holder, errand);
        if ("value" in answer) return answer.value;
        if ("error" in answer) throw new OpenClawError(answer.error.code, answer.error.message);
      }
      await new Promise((resolve) => setTimeout(resolve, Math.min(pause, LONGEST_PAUSE_MS)));
      closing.throwIfAborted();
    }
    throw new StorageAway("The gateway that holds this session does not answer. Try again.");
  }

  #startHere(errand: Errand): Promise<{ started: Promise<unknown> } | { holder: string }> {
    const name = nameOf(errand.session);
    return this.#oneClaimAtATime(name, async () => {
      if (this.#lanes.active(errand.session)?.inUse) return { started: this.#perform(errand) };
      const claim = await this.#peers.claim(errand.session);
      if ("holder" in claim) return claim;
      this.#claimed.set(name, claim.writer);
      const started = this.#perform(errand);
      if (!this.#lanes.active(errand.session)?.inUse) {
        this.#claimed.delete(name);
        started.catch(() => {});
        // Nothing opened it, so nobody knows that there is no work left in it.
        await claim.writer.release({ unfinished: true });
      }
      return { started };
    });
  }

  #perform({ name, session, args }: Errand): Promise<unknown> {
    return (this.#here[name] as (session: Session, ...args: unknown[]) => Promise<unknown>)(session, ...args);
  }

  #ask(to: string, errand: Errand): Promise<Answer> {
    return new Promise((resolve) => {
      const settle = (answer: Answer): void => {
        clearTimeout(timer);
        this.#awaited.delete(errand.id);
        resolve(answer);
      };
      const waitMs = ANSWER_MS + JSON.stringify(errand.args).length / CHARS_PER_MS;
      const timer = setTimeout(settle, waitMs, { declined: true });
      this.#awaited.set(errand.id, settle);
      this.#peers.publish("errand", { ...errand, to });
    });
  }

  async #take(errand: Errand): Promise<void> {
    const { id } = errand;
    const isRepeat = this.#taken.has(id);
    const answering = this.#taken.get(id) ?? this.#answer(errand);
    this.#taken.set(id, answering);
    const answer = await answering;
    if ("declined" in answer) this.#taken.delete(id);
    else if (!isRepeat) forgetLater(() => this.#taken.delete(id));
    this.#peers.publish("answer", { ...answer, id });
  }

  async #answer(errand: Errand): Promise<Answer> {
    // An errand that only a later release knows waits until its sender can hold the session itself.
    if (!Object.hasOwn(this.#here, errand.name)) return { declined: true };
    if (!this.#lanes.active(errand.session)?.inUse) return { declined: true };
    try {
      const value = await this.#perform(errand);
      return { value: errand.name === "accept" ? { status: recordOf(value).status } : (value ?? null) };
    } catch (error) {
      if (leavesWorkOpen(error)) return { declined: true };
      const code = OpenClawError.is(error) ? error.code : "internal";
      return { error: { code, message: messageOf(error) } };
    }
  }
}

/** Without keeping the process alive, where timers can be told so. */
export function forgetLater(forget: () => void): void {
  inBackgroundAfter(PATIENCE_MS, forget);
}
