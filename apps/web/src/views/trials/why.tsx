import type { Message } from "@openclaw/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../shell/page.js";
import { useMore } from "../../ui/controls.js";
import { count, dollars, t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";
import { Badge, Loaded } from "../../ui/states.js";
import { SessionPicker, useSessionKey } from "./session-picker.js";

type Step = Result<"steps.list">["steps"][number];

export function Why(): VNode {
  const [limit, more] = useMore(100);
  const listing = useRequest("steps.list", { sessionKey: useSessionKey(), limit });
  return (
    <>
      <SessionPicker />
      <Loaded request={listing}>
        {({ steps }) => steps.toReversed().map((step) => <StepRow key={step.number} step={step} />)}
      </Loaded>
      {more((listing.data?.steps[0]?.number ?? 1) > 1)}
    </>
  );
}

function StepRow({ step: { number, text, calls, usage, broke } }: { step: Step }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <strong>{number}</strong>
        <span class="grow clamped">{text || calls.join(", ")}</span>
        {broke && <Badge tone="warn">{t("Cache broke", "캐시 끊김")}</Badge>}
        <Badge>
          {count(usage.input + usage.cacheRead + usage.cacheWrite)} {t("tokens", "토큰")}
        </Badge>
      </summary>
      <div class="stack">
        {broke && <p class="advice">{describeBreak(broke)}</p>}
        {isOpen && <Request number={number} />}
      </div>
    </details>
  );
}

function Request({ number }: { number: number }): VNode {
  const step = useRequest("steps.get", { sessionKey: useSessionKey(), number });
  const part = (title: string, body: string, open = false): VNode => (
    <details open={open}>
      <summary class="muted">{title}</summary>
      <pre class="prompt">{body}</pre>
    </details>
  );
  return (
    <Loaded request={step}>
      {({ model, exact, request: { system, tools, messages } }) => (
        <>
          <small>{model}</small>
          {!exact && (
            <p class="advice">
              {t(
                "Another program made this request, and did not store its prompt.",
                "다른 프로그램이 보낸 요청이라 프롬프트가 남아 있지 않아요.",
              )}
            </p>
          )}
          {part(t("Tools", "도구"), JSON.stringify(tools, null, 2))}
          {part(t("System prompt", "시스템 프롬프트"), system)}
          {part(t("Messages", "메시지"), messages.map(describeMessage).join("\n\n"), true)}
        </>
      )}
    </Loaded>
  );
}

function describeMessage({ role, content }: Message): string {
  const blocks = content.map((block) =>
    block.type === "text"
      ? block.text
      : block.type === "image"
        ? `[${block.mimeType}]`
        : JSON.stringify(block),
  );
  return [`── ${role} ──`, ...blocks].join("\n");
}

function describeBreak({ cause, reason, lostTokens, lostUsd }: NonNullable<Step["broke"]>): string {
  const korean = {
    model: "다른 모델이 답해서",
    thinking: "생각 수준이 바뀌어서",
    tools: "도구 목록이 바뀌어서",
    compaction: "대화를 요약해서",
    reset: "대화를 새로 시작해서",
    pruned: "오래된 도구 결과를 줄여서",
    image: "거부된 이미지를 빼서",
    branch: "대화가 다른 가지로 이어져서",
  }[cause];
  const price = lostUsd === null ? "" : ` (${dollars(lostUsd)})`;
  return t(
    `About ${count(lostTokens)} tokens missed the cache${price}, because ${reason}.`,
    `${korean} 약 ${count(lostTokens)} 토큰이 캐시를 쓰지 못했어요${price}.`,
  );
}
