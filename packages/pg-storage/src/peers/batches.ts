/** A notification's payload has to be shorter than 8,000 bytes. The rest is for the heading. */
const PART_BYTES = 7800;

export type Message = [topic: string, body: unknown];

export interface Batch {
  from: string;
  /** Counts a sender's batches, sent or not, so that a listener can tell when it has missed one. */
  number: number;
  messages: Message[];
}

/** The payloads that carry a batch of messages, each already JSON. */
export function encodeBatch(from: string, number: number, messages: readonly string[]): string[] {
  const bytes = Buffer.from(`[${messages.join(",")}]`);
  const parts: string[] = [];
  for (let start = 0; start < bytes.length; ) {
    let end = Math.min(start + PART_BYTES, bytes.length);
    while (isContinuation(bytes[end])) end--;
    parts.push(bytes.toString("utf8", start, end));
    start = end;
  }
  return parts.map((part, index) => `${from} ${number} ${index + 1}/${parts.length} ${part}`);
}

/** Gives a batch at its last payload. Those of one transaction arrive together and in order, or not at all. */
export function batchDecoder(): (payload: string) => Batch | undefined {
  let parts: string[] = [];
  return (payload) => {
    const [heading, from = "", number, index, count] = /^(\S+) (\d+) (\d+)\/(\d+) /.exec(payload) ?? [];
    if (!heading) return undefined;
    if (index === "1") parts = [];
    parts.push(payload.slice(heading.length));
    if (index !== count) return undefined;
    const json = parts.splice(0).join("");
    try {
      return { from, number: Number(number), messages: JSON.parse(json) };
    } catch {
      // The sender's next batch shows that one is missing.
      return undefined;
    }
  };
}

function isContinuation(byte: number | undefined): boolean {
  return byte !== undefined && (byte & 0xc0) === 0x80;
}
