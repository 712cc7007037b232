import { OpenClawError, type Records } from "@openclaw/core";
import * as z from "zod";

const KEY = "devices";
const MAX_PENDING = 20;
const PENDING_MS = 3_600_000;

const about = { deviceId: z.string(), name: z.string(), scopes: z.array(z.string()), ts: z.number() };
export const bookSchema = z
  .object({
    pending: z.array(z.object({ ...about, requestId: z.string(), remoteIp: z.string() })),
    paired: z.array(z.object({ ...about, tokenHash: z.string().optional() })),
  })
  .default({ pending: [], paired: [] });

type Book = z.infer<typeof bookSchema>;
export type PendingDevice = Book["pending"][number];
export type PairedDevice = Book["paired"][number];

/** The devices that may connect from other machines, and those that have asked to. */
export class Devices {
  readonly #records: Records;
  readonly #now: () => number;

  constructor(records: Records, now: () => number) {
    this.#now = now;
    this.#records = records;
  }

  async list(): Promise<Book> {
    return current(await this.#records.get(KEY), this.#now());
  }

  /** Asking again for the same scopes gives the same request, so what the owner approves is what they saw. */
  async ask(device: Omit<PendingDevice, "requestId">): Promise<string> {
    let requestId: string = crypto.randomUUID();
    await this.#change((book) => {
      const same = book.pending.find(
        ({ deviceId, scopes }) => deviceId === device.deviceId && scopes.join() === device.scopes.join(),
      );
      requestId = same?.requestId ?? requestId;
      return same
        ? book
        : { ...book, pending: [...book.pending.slice(1 - MAX_PENDING), { ...device, requestId }] };
    });
    return requestId;
  }

  pair(device: PairedDevice): Promise<void> {
    return this.#change((book) => ({
      pending: book.pending.filter(({ deviceId }) => deviceId !== device.deviceId),
      paired: [...book.paired.filter(({ deviceId }) => deviceId !== device.deviceId), device],
    }));
  }

  /** By the id of a request or of a device. */
  remove(id: string): Promise<void> {
    return this.#change((book) => {
      const pending = book.pending.filter(({ requestId }) => requestId !== id);
      const paired = book.paired.filter(({ deviceId }) => deviceId !== id);
      if (pending.length + paired.length === book.pending.length + book.paired.length)
        throw unknownDevice(id);
      return { pending, paired };
    });
  }

  #change(change: (book: Book) => Book): Promise<void> {
    return this.#records.update(KEY, (stored) => change(current(stored, this.#now())));
  }
}

export function unknownDevice(id: string): OpenClawError {
  return new OpenClawError(
    "device_not_found",
    `No request or device "${id}". \`openclaw devices list\` shows them.`,
  );
}

function current(stored: unknown, now: number): Book {
  const book = bookSchema.parse(stored);
  return { ...book, pending: book.pending.filter(({ ts }) => now - ts < PENDING_MS) };
}
