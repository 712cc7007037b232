import type { ModelRequest } from "@openclaw/core";
import type { Body } from "../http/post.js";
import type { Quirks } from "./quirks.js";
import type { ReplyBuilder } from "./reply-builder.js";
import type { ModelSpec } from "./spec.js";

/** One API's format. It only translates: sending, errors and quirk learning are the same for all. */
export interface Wire {
  /** The request's path, given the path of the base URL without a final slash. */
  path(base: string): string;
  headers(key: string | undefined, spec: ModelSpec): Record<string, string>;
  /** `request` has been through `portableRequest`: what is left in it is fit for this model. */
  encode(request: ModelRequest, spec: ModelSpec, quirks: Quirks): object;
  /** Fills `reply`. Resolves with the server's word for why it stopped, if it got as far as saying one. */
  decode(body: Body, reply: ReplyBuilder): Promise<string | undefined>;
}

export function bearer(key: string | undefined): Record<string, string> {
  return key ? { authorization: `Bearer ${key}` } : {};
}
