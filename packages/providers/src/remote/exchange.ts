import type { ModelReply, ModelRequest, RespondOptions } from "@openclaw/core";
import { wellFormedJson } from "../http/json.js";
import { type Body, post } from "../http/post.js";
import type { Connection } from "./connection.js";
import { endReply } from "./ending.js";
import { Negotiation } from "./negotiation.js";
import { markedAfresh, portableRequest } from "./portable-request.js";
import type { Quirk, Quirks } from "./quirks.js";
import { ReplyBuilder } from "./reply-builder.js";
import type { ModelSpec } from "./spec.js";

export interface Exchanged {
  reply: ModelReply;
  /** All that the request met, and the part of it that is news. */
  met: Quirks;
  learned: Quirk[];
}

/**
 * Gets one reply. A rejection that names a quirk is answered by another try with that quirk met.
 * Nothing has streamed by then, so the caller sees a single request.
 */
export async function exchange(
  request: ModelRequest,
  spec: ModelSpec,
  connection: Connection,
  known: Quirks,
  { signal, onDelta }: RespondOptions,
): Promise<Exchanged> {
  const encode = (quirks: Quirks): string => {
    const body = connection.wire.encode(portableRequest(request, spec, quirks), spec, quirks);
    return wellFormedJson({ ...body, ...spec.params?.extra_body });
  };
  const negotiation = new Negotiation(known, request.tools, encode);
  let body: Body | undefined;
  while (!body) {
    try {
      body = await post(connection, encode(negotiation.quirks), signal, () => onDelta({ type: "progress" }));
    } catch (error) {
      if (!negotiation.concede(error)) throw error;
    }
  }
  const builder = new ReplyBuilder(onDelta);
  const reply = endReply(builder, await connection.wire.decode(body, builder).finally(body.close));
  const { quirks: met, learned } = negotiation;
  return { reply: met.has("stale_reasoning") ? markedAfresh(reply) : reply, met, learned };
}
