import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Action } from "./action.js";
import { t } from "./i18n.js";

/** `path` is drawn as a line on a grid of 24 by 24. */
export function Icon({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function IconButton(props: {
  label: string;
  path: string;
  onClick(): void;
  class?: string;
  disabled?: boolean;
}): VNode {
  const { label, path, class: look = "plain", ...rest } = props;
  return (
    <button type="button" class={`round ${look}`} aria-label={label} title={label} {...rest}>
      <Icon path={path} />
    </button>
  );
}

export const CROSS = "M7 7l10 10M17 7 7 17";

/** A view's title, with its controls beside it. */
export function Heading({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <header class="heading">
      <h1>{title}</h1>
      {children}
    </header>
  );
}

export function Search({ label, onInput }: { label: string; onInput(text: string): void }): VNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      onInput={(event) => onInput(event.currentTarget.value.trim())}
    />
  );
}

export function Choice<Value>(props: {
  value: Value;
  options: [Value, string][];
  onChange(value: Value): void;
}): VNode {
  return (
    <div class="choice">
      {props.options.map(([value, label]) => (
        <button
          key={label}
          type="button"
          aria-pressed={value === props.value}
          onClick={() => props.onChange(value)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** A button that runs `does` as its action. With `ask`, only after the user has agreed to that question. */
export function Button<Value>(props: {
  action: Action<Value>;
  does(): Promise<Value>;
  ask?: string;
  label?: string;
  class?: string;
  children: ComponentChildren;
}): VNode {
  const { action, does, ask, label, children } = props;
  return (
    <button
      type="button"
      class={props.class}
      aria-label={label}
      disabled={action.busy}
      onClick={() => (!ask || confirm(ask)) && action.run(does)}
    >
      {children}
    </button>
  );
}

/** A button that shows or hides something below it. */
export function Toggle(props: {
  open: boolean;
  onChange(open: boolean): void;
  children: ComponentChildren;
}): VNode {
  return (
    <button type="button" aria-expanded={props.open} onClick={() => props.onChange(!props.open)}>
      {props.children}
    </button>
  );
}

/** How many rows of a long list to show, and the button for more, which is there while `hasMore`. */
export function useMore(step: number): [limit: number, more: (hasMore: boolean) => VNode | false] {
  const [limit, setLimit] = useState(step);
  return [
    limit,
    (hasMore) =>
      hasMore && (
        <button type="button" onClick={() => setLimit(limit + step)}>
          {t("Show more", "더 보기")}
        </button>
      ),
  ];
}
