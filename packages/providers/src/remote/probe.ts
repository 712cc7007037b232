import { messageOf } from "@openclaw/core";
import { outgoingRequest } from "@openclaw/internal/net";
import { Rejection } from "../http/post.js";
import { connectionTo } from "./connection.js";
import { explain } from "./explain.js";
import type { ModelSpec } from "./spec.js";

const PATIENCE_MS = 5000;

/** Why a model cannot be used, if that can be told for free: from its settings, or by asking for the list of models. */
export async function probe(spec: ModelSpec, { offline }: { offline: boolean }): Promise<string | undefined> {
  const connection = await connectionTo(spec).catch(messageOf);
  if (typeof connection === "string") return connection;
  if (offline) return undefined;
  const url = new URL(connection.url);
  url.pathname = url.pathname
    .replace(/\/api\/chat$/, "/api/tags")
    .replace(/\/(chat\/completions|responses|messages)$/, "/models");
  const failure = await new Promise<Error | undefined>((resolve) => {
    outgoingRequest(url, { headers: connection.headers, agent: false }, (response) => {
      const { statusCode = 0 } = response;
      // Many servers have no such list, so only a refused key or a broken server counts.
      const isBroken = statusCode === 401 || statusCode === 407 || statusCode >= 502;
      resolve(isBroken ? new Rejection("", statusCode) : undefined);
      response.destroy();
    })
      .then((request) => {
        const timedOut = Object.assign(new Error("timed out"), { code: "ETIMEDOUT" });
        const timer = setTimeout(() => request.destroy(timedOut), PATIENCE_MS);
        request
          .on("error", resolve)
          .on("close", () => clearTimeout(timer))
          .end();
      })
      .catch(resolve);
  });
  return failure && explain(failure, spec, { ...connection, url }).message;
}
