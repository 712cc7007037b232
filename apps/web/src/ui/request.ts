import type { Api } from "@openclaw/gateway";
import { useEffect, useState } from "preact/hooks";
import type { Gateway } from "../shell/connection.js";
import { type Result, usePage } from "../shell/page.js";
import { type Trouble, troubleOf } from "./trouble.js";

/** Changes come in bursts, and one reload is enough for each. */
const SETTLE_MS = 250;

export interface Request<Data> {
  /** The last answer, which stays while a newer one is on its way. */
  data?: Data | undefined;
  problem?: Trouble | undefined;
  reload(): void;
}

/** Calls a method, and again when its parameters change, the page reconnects, or something changes elsewhere. */
export function useRequest<Name extends keyof Api["methods"]>(
  method: Name,
  params: Api["methods"][Name]["params"],
): Request<Result<Name>> {
  const { gateway } = usePage();
  const request = useLoad(() => gateway.request(method, params), [gateway, method, JSON.stringify(params)]);
  useChanges(gateway, request.reload, method);
  return request;
}

/** The gateway does not see a file that an editor saves, so coming back to the page also counts as a change. */
export function useChanges(gateway: Gateway, onChange: () => void, except?: string): void {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const soon = (): void => {
      timer ??= setTimeout(() => {
        timer = undefined;
        onChange();
      }, SETTLE_MS);
    };
    const stops = [
      gateway.on("changed", ({ by }) => by !== except && soon()),
      gateway.on("cron", soon),
      gateway.on("notice", soon),
    ];
    addEventListener("focus", soon);
    return () => {
      clearTimeout(timer);
      removeEventListener("focus", soon);
      for (const stop of stops) stop();
    };
  }, [gateway]);
}

export function useLoad<Data>(load: () => Promise<Data>, inputs: unknown[]): Request<Data> {
  const [state, setState] = useState<Omit<Request<Data>, "reload">>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setState({ data }),
      (error) => wanted && setState(({ data }) => ({ data, problem: troubleOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, round]);
  return { ...state, reload: () => setRound((last) => last + 1) };
}
