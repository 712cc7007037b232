import type { ComponentChildren, VNode } from "preact";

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
