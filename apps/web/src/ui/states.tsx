import type { ComponentChildren, VNode } from "preact";
import { link } from "../shell/route.js";
import { isKorean, t } from "./i18n.js";
import type { Request } from "./request.js";
import { type Trouble, wordTrouble } from "./trouble.js";

export function Empty({ children }: { children: ComponentChildren }): VNode {
  return <p class="empty">{children}</p>;
}

/** Shows nothing when there is no problem. */
export function Problem({ text, retry }: { text: Trouble | undefined; retry?: () => void }): VNode | null {
  if (!text) return null;
  const { text: said, details } = wordTrouble(text);
  const remedy = typeof text === "string" ? undefined : remedyFor(text.code);
  return (
    <div class="problem" role="alert">
      <div>
        {said} {remedy && <a href={link("settings", { tab: remedy[0] })}>{remedy[1]}</a>}
        <Details text={details} />
      </div>
      {retry && (
        <button type="button" onClick={retry}>
          {t("Try again", "다시 시도")}
        </button>
      )}
    </div>
  );
}

function remedyFor(code: string): [tab: string, label: string] | undefined {
  if (location.hash.startsWith("#/settings")) return undefined;
  if (/^(budget_exceeded|price_unknown)$/.test(code)) return ["caps", t("Change the caps", "한도 바꾸기")];
  if (/^model_(auth|billing|not_found|unknown)$/.test(code))
    return ["model", t("Check the model", "모델 확인하기")];
  return undefined;
}

/** English from the gateway, folded away until it is wanted. */
export function Details({ text }: { text: string | undefined }): VNode | null {
  return text ? (
    <details class="particulars">
      <summary>{t("Details", "자세히 (영문)")}</summary>
      <small lang="en">{text}</small>
    </details>
  ) : null;
}

/** Advice that the gateway has only in English. */
export function Advice({ text }: { text: string | undefined }): VNode | null {
  return text && !isKorean() ? <p class="advice">{text}</p> : <Details text={text} />;
}

/** What an action came to. Shows nothing until there is something to say. */
export function Outcome({ text, partial }: { text: string | undefined; partial?: boolean }): VNode | null {
  return text ? (
    <p class={partial ? "outcome partial" : "outcome"} role="status">
      {text}
    </p>
  ) : null;
}

/** Draws a request's answer once it is there, and its failure if there is one. */
export function Loaded<Data>(props: {
  request: Request<Data>;
  children(data: Data): ComponentChildren;
}): VNode {
  const { data, problem, reload } = props.request;
  return (
    <>
      <Problem text={problem} retry={reload} />
      {data !== undefined
        ? props.children(data)
        : !problem && <p class="empty loading">{t("Loading…", "불러오는 중…")}</p>}
    </>
  );
}

export function Badge({
  tone = "",
  children,
}: {
  tone?: "good" | "warn" | "";
  children: ComponentChildren;
}): VNode {
  return <span class={`badge ${tone}`}>{children}</span>;
}
