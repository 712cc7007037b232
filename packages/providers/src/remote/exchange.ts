import type { ModelReply, ModelRequest, RespondOptions } from "@openclaw/core";
import { classify } from "../http/classify.js";
import { wellFormedJson } from "../http/json.js";
import { type Body, post, Rejection } from "../http/post.js";
import type { Connection } from "./connection.js";
import { portableRequest } from "./portable-request.js";
import { type Quirk, type Quirks, quirksNamedIn } from "./quirks.js";
import { ReplyBuilder } from "./reply-builder.js";
import type { ModelSpec } from "./spec.js";

/** Besides 400: Mistral validates with 422, OpenRouter says 404, and llama.cpp's templates fail with 500. */
const QUIRK_STATUSES = [400, 404, 422, 500];

/**
 * Gets one reply. A rejection that names a quirk is answered by one more try with that quirk met, provided
 * that it changes the request. Nothing has streamed by then, so the caller sees a single request.
 */
export async function exchange(
  request: ModelRequest,
  spec: ModelSpec,
  connection: Connection,
  known: Quirks,
  { signal, onDelta }: RespondOptions,
): Promise<{ reply: ModelReply; learned: Quirk[] }> {
  const learned: Quirk[] = [];
  const encode = (...more: Quirk[]): string => {
    const quirks = new Set([...known, ...learned, ...more]);
    const body = connection.wire.encode(portableRequest(request, spec, quirks), spec, quirks);
    return wellFormedJson({ ...body, ...spec.params?.extra_body });
  };

  async function send(): Promise<Body> {
    const json = encode();
    try {
      return await post(connection, json, signal, () => onDelta({ type: "progress" }));
    } catch (error) {
      const suspects = suspectedQuirks(error);
      if (suspects.some((quirk) => learned.includes(quirk))) throw error;
      const remedy = suspects.find((quirk) => encode(quirk) !== json);
      if (!remedy) throw error;
      learned.push(remedy);
      return send();
    }
  }

  const body = await send();
  const reply = await connection.wire.decode(body, new ReplyBuilder(onDelta)).finally(body.close);
  if (!reply) throw new Error("the stream ended early");
  return { reply, learned };
}

function suspectedQuirks(error: unknown): Quirk[] {
  if (!(error instanceof Rejection) || !QUIRK_STATUSES.includes(error.status ?? 0)) return [];
  return classify(error) === "overflow" ? [] : quirksNamedIn(error.message);
}
