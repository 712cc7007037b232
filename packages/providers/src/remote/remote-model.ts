import { type Model, messageOf, type Records } from "@openclaw/core";
import { connectionTo } from "./connection.js";
import { exchange } from "./exchange.js";
import { explain } from "./explain.js";
import { noticesFor } from "./notices.js";
import { priceOf } from "./price.js";
import { quirkMemory } from "./quirk-memory.js";
import { contextWindowOf, type ModelSpec } from "./spec.js";

export function remoteModel(spec: ModelSpec, records: Records | undefined): Model {
  const quirks = quirkMemory(spec, records);
  return {
    provider: spec.provider,
    id: spec.id,
    api: spec.api,
    contextWindow: contextWindowOf(spec),
    price: (promptTokens) => priceOf(spec, promptTokens),
    async respond(request, options) {
      const [connection, known] = await Promise.all([connectionTo(spec), quirks.recall()]);
      const { reply, met, learned } = await exchange(request, spec, connection, known, options).catch(
        (error) => {
          options.signal.throwIfAborted();
          throw explain(error, spec, connection);
        },
      );
      // Only what led to a reply is remembered, and a full disk must not cost the reply that was paid for.
      await quirks.remember(learned).catch((error) => {
        options.notify(`Could not save what ${spec.provider} demands of a request: ${messageOf(error)}`);
      });
      for (const notice of noticesFor(request, spec, met)) options.notify(notice);
      return reply;
    },
  };
}
