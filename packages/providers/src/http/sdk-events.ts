import { Rejection } from "./post.js";

/** The `Stream` class of either maker's SDK. */
interface Decoder {
  fromSSEResponse(response: Response, controller: AbortController, client: never): AsyncIterable<unknown>;
}

/**
 * Decodes server-sent events with a maker's SDK. The SDKs' clients stay unloaded: they are slow to start,
 * and take keys and headers from the environment whatever the endpoint.
 */
export async function* sdkEvents<Event>(
  decoder: Decoder,
  body: AsyncIterable<Buffer>,
): AsyncGenerator<Event> {
  // A decoder reads only the response's body. A client without a logger keeps it from printing replies.
  const events = decoder.fromSSEResponse({ body } as unknown as Response, new AbortController(), {} as never);
  try {
    yield* events as AsyncIterable<Event>;
  } catch (error) {
    const reported = error instanceof Error && "error" in error ? error.error : undefined;
    throw reported ? new Rejection(JSON.stringify(reported)) : error;
  }
}
