import type { ComponentChildren, InputHTMLAttributes, VNode } from "preact";
import type { Action } from "./action.js";
import { Problem } from "./states.js";

export type Values = Record<string, string>;

/** Hands over its named fields, trimmed and without the empty ones. They keep their text if that fails. */
export function Form<Value>(props: {
  action: Action<Value>;
  onSubmit(values: Values, form: HTMLFormElement): Promise<Value>;
  submit: string;
  class?: string;
  children: ComponentChildren;
}): VNode {
  const { action, onSubmit, submit, children } = props;
  return (
    <form
      class={props.class ?? "fields"}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        const entries = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
        action.run(() => onSubmit(Object.fromEntries(entries.filter(([, value]) => value)), form));
      }}
    >
      {children}
      <button type="submit" class="primary" disabled={action.busy}>
        {submit}
      </button>
      <Problem text={action.problem} />
    </form>
  );
}

export function Field({ label, ...input }: { label: string } & InputHTMLAttributes<HTMLInputElement>): VNode {
  return (
    <label class="field">
      {label}
      <input
        autocomplete={input.type === "password" ? "new-password" : "off"}
        autocapitalize="off"
        {...input}
      />
    </label>
  );
}
