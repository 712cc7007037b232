import { useState } from "preact/hooks";

/** Unsent work, which outlives a reload or a visit to another view. Remount to change `name`. */
export function useDraft<Value>(name: string): [Value | undefined, (value: Value | undefined) => void] {
  const [draft, setDraft] = useState<Value | undefined>(
    () => JSON.parse(sessionStorage.getItem(name) ?? "null") ?? undefined,
  );
  return [
    draft,
    (value) => {
      setDraft(value);
      try {
        sessionStorage.removeItem(name);
        if (value !== undefined) sessionStorage.setItem(name, JSON.stringify(value));
      } catch {
        // Past the browser's quota, the draft lives only on the page.
      }
    },
  ];
}
