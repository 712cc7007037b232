import { messageOf } from "@openclaw/core";
import type { Api } from "@openclaw/gateway";
import { recordOf } from "@openclaw/internal";
import { type Client, connect, GatewayError } from "@openclaw/protocol";
import { useEffect, useState } from "preact/hooks";

export type Gateway = Client<Api>;

/** While `lost`, the dead client stays, so that the page keeps what it shows. */
type State =
  | { status: "connecting" | "open" | "lost"; gateway?: Gateway | undefined }
  | { status: "refused"; problem: string | undefined };

export type Connection = State & { signIn(token: string): void };

const RETRY_MS = { first: 300, longest: 5000 };

/** Keeps a connection open. A refusal is never retried, since wrong tokens count towards a lockout. */
export function useConnection(): Connection {
  const [login, setLogin] = useState(() => ({
    token: tokenFromAddress() ?? localStorage.getItem("token") ?? "",
  }));
  const [state, setState] = useState<State>({ status: "connecting" });

  useEffect(() => {
    const take = (): void => {
      const token = tokenFromAddress();
      if (token) setLogin({ token });
    };
    const followSignOut = ({ key, newValue }: StorageEvent): void => {
      if (key === "token" && newValue === null) signOut();
    };
    addEventListener("hashchange", take);
    addEventListener("storage", followSignOut);
    return () => {
      removeEventListener("hashchange", take);
      removeEventListener("storage", followSignOut);
    };
  }, []);

  useEffect(() => {
    const { token } = login;
    let gateway: Gateway | undefined;
    let wanted = true;
    const retry = (wait: number): void => {
      if (!wanted) return;
      setState({ status: "lost", gateway });
      setTimeout(() => wanted && open(Math.min(wait * 2, RETRY_MS.longest)), wait);
    };
    async function open(wait: number): Promise<void> {
      try {
        gateway = await connect<Api>({
          url: new URL(".", location.href).href.replace(/^http/, "ws"),
          token: token || undefined,
          client: { id: "openclaw-control-ui", mode: "ui" },
          caps: ["quiet", "changes"],
          onClose: () => retry(RETRY_MS.first),
        });
        if (!wanted) return void gateway.close();
        localStorage.setItem("token", token);
        setState({ status: "open", gateway });
      } catch (error) {
        if (["unreachable", "disconnected"].includes(reasonOf(error))) retry(wait);
        else if (wanted) setState({ status: "refused", problem: token ? messageOf(error) : undefined });
      }
    }
    void open(RETRY_MS.first);
    return () => {
      wanted = false;
      void gateway?.close();
    };
  }, [login]);

  return { ...state, signIn: (token) => setLogin({ token }) };
}

/** The code of the gateway's own error, such as `session_not_found`. */
export function reasonOf(error: unknown): string {
  return error instanceof GatewayError ? String(recordOf(error.details).reason) : "";
}

export function signOut(): void {
  localStorage.removeItem("token");
  sessionStorage.clear();
  location.reload();
}

/** Takes the token out of the address bar, where it could be seen or bookmarked. */
function tokenFromAddress(): string | undefined {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token !== null) history.replaceState(null, "", location.pathname);
  return token ?? undefined;
}
