import { ModelError, type ModelFailure, messageOf, modelRef } from "@openclaw/core";
import { classify, complaintOf, isLoading, retryAfterMs } from "../http/classify.js";
import { Rejection } from "../http/post.js";
import { type Connection, keySettings } from "./connection.js";
import type { ModelSpec } from "./spec.js";

const MAX_QUOTE_LENGTH = 300;

/** One sentence with the next step. The original error is left behind, as it may quote a secret. */
export function explain(error: unknown, spec: ModelSpec, connection: Connection): ModelError {
  if (ModelError.is(error)) return error;
  const { url, key } = connection;
  const ref = modelRef(spec);
  const address = url.origin + url.pathname;
  const baseUrl = spec.settingName("baseUrl");

  if (!(error instanceof Rejection)) {
    const code = (error as NodeJS.ErrnoException).code;
    const reason =
      error instanceof SyntaxError
        ? "its reply is not valid JSON"
        : (code ?? quote(messageOf(error), spec, connection));
    return new ModelError(
      code === "ETIMEDOUT" ? "timeout" : "network",
      `No complete reply came from ${address} (${reason}); check that the server is running and that ${baseUrl} is right.`,
    );
  }

  const { location } = error.headers;
  const words = quote(location ? `moved to ${location}` : complaintOf(error), spec, connection);
  const said = `(${[error.status && `HTTP ${error.status}`, words].filter(Boolean).join(": ")})`;
  const sentences: Record<ModelFailure, string> = {
    auth: key
      ? `${spec.provider} rejected the API key ${said}; check ${key.source}.`
      : `${spec.provider} wants an API key ${said}; set ${keySettings(spec)}.`,
    billing: `The ${spec.provider} account is out of credit or over its limit ${said}; add credit, raise the limit or choose another model.`,
    rate_limit: `${ref} is rate limited ${said}; wait and try again.`,
    overloaded: `${ref} is unavailable ${said}; try again later or choose another model.`,
    timeout: `${ref} timed out ${said}; try again.`,
    network: `${address} dropped the request ${said}; try again.`,
    not_found: `${address} does not serve "${spec.id}" ${said}; check the model's name and ${baseUrl}.`,
    overflow: `The conversation is too long for ${ref} ${said}; compact it or start a new one.`,
    refused: `${ref} declined to answer ${said}; rephrase the request.`,
    invalid_request: `${ref} rejected the request ${said}; check the model's settings or choose another model.`,
  };
  const kind = classify(error);
  return new ModelError(kind, sentences[kind], {
    retryAfterMs: retryAfterMs(error),
    loading: isLoading(error),
  });
}

/** A server's words on one short line, without the secrets that it may have echoed. */
function quote(text: string, spec: ModelSpec, { key, url }: Connection): string {
  const headerWords = Object.values(spec.headers ?? {}).flatMap((value) => value.split(" "));
  const maybeSecret = [...headerWords, ...url.searchParams.values()].filter((word) => word.length >= 8);
  let safe = text;
  for (const secret of [key?.value, url.password, ...maybeSecret]) {
    // Local servers get stand-in keys such as "x", and hiding every x would garble the message.
    if (secret && secret.length >= 4) safe = safe.replaceAll(secret, "***");
  }
  const line = safe
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/\.$/, "");
  return line.length > MAX_QUOTE_LENGTH ? `${line.slice(0, MAX_QUOTE_LENGTH)}…` : line;
}
