import type { ComponentChildren, VNode } from "preact";
import { t } from "./i18n.js";
import type { Request } from "./request.js";

export function Empty({ children }: { children: ComponentChildren }): VNode {
  return <p class="empty">{children}</p>;
}

/** Shows nothing when there is no problem. */
export function Problem({ text, retry }: { text: string | undefined; retry?: () => void }): VNode | null {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      <span>{text}</span>
      {retry && (
        <button type="button" onClick={retry}>
          {t("Try again", "다시 시도")}
        </button>
      )}
    </p>
  );
}

/** What an action came to. Shows nothing until there is something to say. */
export function Outcome({ text }: { text: string }): VNode | null {
  return text ? (
    <p class="outcome" role="status">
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
