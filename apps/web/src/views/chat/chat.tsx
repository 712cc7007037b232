import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { nameOf, usePage } from "../../shell/page.js";
import { link, sessionLink } from "../../shell/route.js";
import { useAction } from "../../ui/action.js";
import { Heading } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { Problem } from "../../ui/states.js";
import { Composer } from "./composer.js";
import { useMessage } from "./message.js";
import { Transcript } from "./transcript.js";
import { useConversation } from "./use-conversation.js";

/** Within this many pixels of the end, the reader counts as following the reply. */
const NEAR_END = 60;

export function Chat(): VNode {
  const { agent, params } = usePage();
  const last = `chat ${agent.id}`;
  const key = params.get("session") ?? sessionStorage.getItem(last) ?? `agent:${agent.id}:main`;
  sessionStorage.setItem(last, key);
  return <Session key={key} sessionKey={key} />;
}

function Session({ sessionKey }: { sessionKey: string }): VNode {
  const { gateway, agent, waiting } = usePage();
  const { conversation, title, loading, loadEarlier } = useConversation(sessionKey);
  const message = useMessage(sessionKey);
  const creating = useAction();
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    // Sizes also change without a render: an image decodes, or a phone's keyboard opens.
    const observer = new ResizeObserver(() => following.current && box.scrollTo(0, box.scrollHeight));
    for (const element of [box, ...box.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const startNew = (): void =>
    creating.run(async () =>
      location.assign(sessionLink((await gateway.request("sessions.create", { agentId: agent.id })).key)),
    );
  const isBlank =
    !waiting.data?.unread.length &&
    conversation?.asides.length === 0 &&
    conversation.entries.every(({ entry }) => entry.type === "settings");

  return (
    <div class="chat">
      <Heading title={title ?? nameOf(agent)}>
        {!isBlank && (
          <a class="muted" href={link("trials", { agent: agent.id, tab: "why", session: sessionKey })}>
            {t("Why?", "요청 보기")}
          </a>
        )}
        <button type="button" onClick={startNew}>
          {t("New chat", "새 대화")}
        </button>
      </Heading>
      <div
        class="scroller"
        ref={scroller}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it.
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          // Our own scrolling is reported a frame late, when the end may have moved. Only going up lets go of it.
          if (box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END) following.current = true;
          else if (box.scrollTop < lastTop.current) following.current = false;
          lastTop.current = box.scrollTop;
        }}
      >
        <div class="transcript" role="log" aria-busy={conversation?.running}>
          {conversation?.hasMore && (
            <button type="button" class="plain" disabled={loading.busy} onClick={loadEarlier}>
              {t("Show earlier messages", "이전 메시지 보기")}
            </button>
          )}
          {isBlank && (
            <div class="welcome">
              <span aria-hidden="true">{agent.identity.emoji ?? "🦞"}</span>
              <h2>{t("What is on your mind?", "무엇을 도와드릴까요?")}</h2>
              <p class="muted">
                {t(
                  "Write a message, or /help for commands.",
                  "메시지를 보내 보세요. 명령어는 /help로 볼 수 있어요.",
                )}
              </p>
            </div>
          )}
          {conversation && <Transcript conversation={conversation} resend={{ sessionKey, message }} />}
          <Problem text={loading.problem ?? creating.problem} />
        </div>
      </div>
      <Composer
        sessionKey={sessionKey}
        message={message}
        running={conversation?.running ?? false}
        onSent={() => {
          following.current = true;
        }}
      />
    </div>
  );
}
