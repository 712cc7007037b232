import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../../shell/connection.js";
import { usePage } from "../../shell/page.js";
import { type Action, useWork } from "../../ui/action.js";
import { BLANK, type Conversation, hear } from "./conversation.js";

const PAGE_ENTRIES = 200;

/** A client follows one session at a time, so each start waits until the last has been undone. */
let handover: Promise<unknown> = Promise.resolve();

interface Following {
  conversation: Conversation | undefined;
  title: string | undefined;
  loading: Action;
  loadEarlier(): void;
}

/** A session's newest entries, then its events from exactly that point. */
export function useConversation(key: string): Following {
  const { gateway } = usePage();
  const [conversation, setConversation] = useState<Conversation>();
  const [title, setTitle] = useState<string>();
  const loading = useWork();

  useEffect(() => {
    let stopListening: (() => void) | undefined;
    async function start(): Promise<void> {
      const stored = await gateway.request("sessions.get", { key, limit: PAGE_ENTRIES }).catch((error) => {
        if (reasonOf(error) !== "session_not_found") throw error;
      });
      const { sessionId = "", entries = [], hasMore = false, answering = [], seq = 0 } = stored ?? {};
      setTitle(stored?.settings.label);
      setConversation({ ...BLANK, sessionId, entries, hasMore, running: answering.length > 0 });
      stopListening = gateway.on("session.event", (event) =>
        setConversation((now) => hear(now ?? BLANK, event)),
      );
      await gateway.request("sessions.follow", { sessionKey: key, after: seq });
    }
    const started = handover.then(start);
    loading.run(() => started);
    return () => {
      const stop = (): Promise<unknown> => {
        stopListening?.();
        return gateway.request("sessions.follow.stop", {});
      };
      // It fails only on a lost connection, which follows nothing.
      handover = started.then(stop, stop).catch(() => {});
    };
  }, [gateway, key]);

  const loadEarlier = (): void =>
    loading.run(async () => {
      const before = conversation?.entries[0]?.seq;
      const { sessionId, entries, hasMore } = await gateway.request("sessions.get", {
        key,
        before,
        limit: PAGE_ENTRIES,
      });
      setConversation((now) =>
        now?.sessionId === sessionId ? { ...now, hasMore, entries: [...entries, ...now.entries] } : now,
      );
    });

  return { conversation, title, loading, loadEarlier };
}
