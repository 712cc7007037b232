import { useEffect, useState } from "preact/hooks";

/** An address is `#/<view>?<params>`, so reloading and the back button keep one's place. */
export interface Route {
  view: string;
  params: URLSearchParams;
}

export function link(view: string, params: Record<string, string> = {}): string {
  return `#/${view}?${new URLSearchParams(params)}`;
}

export function sessionLink(key: string): string {
  return link("chat", { agent: key.split(":")[1] ?? "", session: key });
}

export function useRoute(): Route {
  const [, setHash] = useState(location.hash);
  useEffect(() => {
    const update = (): void => setHash(location.hash);
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  const [, view = "", query] = /^#\/([^?]*)(.*)/.exec(location.hash) ?? [];
  return { view, params: new URLSearchParams(query) };
}
