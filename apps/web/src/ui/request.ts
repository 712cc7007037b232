import { messageOf } from "@openclaw/core";
import type { Api } from "@openclaw/gateway";
import { useEffect, useState } from "preact/hooks";
import { type Result, usePage } from "../shell/page.js";

export interface Request<Data> {
  /** The last answer, which stays while a newer one is on its way. */
  data?: Data | undefined;
  problem?: string | undefined;
  reload(): void;
}

/** Calls a method, and again when its parameters change or the page reconnects. */
export function useRequest<Name extends keyof Api["methods"]>(
  method: Name,
  params: Api["methods"][Name]["params"],
): Request<Result<Name>> {
  const { gateway } = usePage();
  return useLoad(() => gateway.request(method, params), [gateway, method, JSON.stringify(params)]);
}

export function useLoad<Data>(load: () => Promise<Data>, inputs: unknown[]): Request<Data> {
  const [state, setState] = useState<Omit<Request<Data>, "reload">>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setState({ data }),
      (error) => wanted && setState(({ data }) => ({ data, problem: messageOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, round]);
  return { ...state, reload: () => setRound((last) => last + 1) };
}

export interface Action {
  busy: boolean;
  problem?: string | undefined;
  run(work: () => Promise<unknown>): void;
}

/** Something that a button does, with what went wrong the last time. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ busy: false });
  return {
    ...state,
    run(work) {
      setState({ busy: true });
      work().then(
        () => setState({ busy: false }),
        (error) => setState({ busy: false, problem: messageOf(error) }),
      );
    },
  };
}
