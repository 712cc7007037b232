import { LIMITS } from "../limits.js";

/** A request that is silent for this long is waiting for something else, such as a model, and frees its place. */
const PLACE_MS = 100;

/** A request that answers twice calls `onAccepted` at its first answer. */
type Work = (onAccepted: () => void) => Promise<void>;

export interface Flow {
  /** Output that the client has not read yet. */
  unread(): number;
  pause(): void;
  resume(): void;
}

/** Starts one client's requests in order, and no faster than it reads the answers. */
export class Pacer {
  readonly #flow: Flow;
  readonly #waiting: Work[] = [];
  #started = 0;

  constructor(flow: Flow) {
    this.#flow = flow;
  }

  add(work: Work): void {
    this.#waiting.push(work);
    this.advance();
  }

  /** Call it whenever output has drained. */
  advance(): void {
    while (this.#started < LIMITS.requestsAtOnce && this.#flow.unread() < LIMITS.unreadBytes) {
      const work = this.#waiting.shift();
      if (!work) break;
      this.#start(work);
    }
    if (this.#waiting.length > 0) this.#flow.pause();
    else this.#flow.resume();
  }

  #start(work: Work): void {
    this.#started++;
    let timer: NodeJS.Timeout | undefined;
    void new Promise<void>((free) => {
      timer = setTimeout(free, PLACE_MS);
      void work(free).finally(free);
    }).then(() => {
      clearTimeout(timer);
      this.#started--;
      this.advance();
    });
  }
}
