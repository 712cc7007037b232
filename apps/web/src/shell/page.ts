import type { Api } from "@openclaw/gateway";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Request } from "../ui/request.js";
import type { Gateway } from "./connection.js";
import type { Waiting } from "./waiting.js";

export type Result<Name extends keyof Api["methods"]> = Api["methods"][Name]["result"];

/** What every view can count on. */
export interface Page {
  /** A new one after each reconnection, so effects that depend on it start over. */
  gateway: Gateway;
  agent: Result<"agents.list">["agents"][number];
  params: URLSearchParams;
  waiting: Request<Waiting>;
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("A view has to be rendered inside the shell.");
  return page;
}

export function nameOf({ identity, name, id }: Page["agent"]): string {
  return identity.name ?? name ?? id;
}
