import { createParser, type EventSourceMessage } from "eventsource-parser";
import { parseJson } from "./json.js";
import { Rejection } from "./post.js";

/** Stands for the `[DONE]` with which Chat Completions closes a stream. */
export const DONE = Symbol("done");

/**
 * The JSON of each server-sent event. A server that ignores `stream` sends one document, which comes as one event.
 * An error in either form is thrown, though the status was 200.
 */
export async function* jsonEvents<Event>(body: AsyncIterable<Buffer>): AsyncGenerator<Event | typeof DONE> {
  const events: EventSourceMessage[] = [];
  const parser = createParser({
    onEvent: (event) => events.push(event),
    // Older llama.cpp puts its errors in a field of their own.
    onError: ({ field, value = "" }) => field === "error" && events.push({ event: "error", data: value }),
  });
  const decoder = new TextDecoder();
  let opening = "";
  for await (const bytes of body) {
    const text = decoder.decode(bytes, { stream: true });
    if (/^\s*(\{|$)/.test(opening)) opening += text;
    if (!/^\s*\{/.test(opening)) parser.feed(text);
    yield* parsed<Event>(events.splice(0));
  }
  if (/^\s*\{/.test(opening)) events.push({ data: opening });
  // Some servers hang up without the blank line that ends their last event.
  else parser.feed("\n\n");
  yield* parsed<Event>(events);
}

function* parsed<Event>(events: EventSourceMessage[]): Generator<Event | typeof DONE> {
  for (const { event, data } of events) {
    if (event === "error") throw new Rejection(data);
    if (data.trim() === "[DONE]") yield DONE;
    else if (data.trim() && (event !== "ping" || parseJson(data))) {
      const value = JSON.parse(data);
      if (reportsError(value)) throw new Rejection(data);
      yield value;
    }
  }
}

function reportsError(value: { error?: unknown; type?: unknown; object?: unknown }): boolean {
  return Boolean(value.error) || value.type === "error" || value.object === "error";
}
