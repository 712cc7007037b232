import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../ui/i18n.js";
import { useConnection } from "./connection.js";
import { applyPreferences } from "./preferences.js";
import { Shell } from "./shell.js";
import { SignIn } from "./sign-in.js";
import { Switches } from "./switches.js";

export function App(): VNode {
  const connection = useConnection();
  const [, setRound] = useState(0);
  applyPreferences();
  const switches = <Switches onChange={() => setRound((last) => last + 1)} />;
  if (connection.status === "refused") {
    return (
      <SignIn problem={connection.problem} onToken={connection.signIn}>
        {switches}
      </SignIn>
    );
  }
  return (
    <>
      {connection.status === "lost" && (
        <p class="offline" role="status">
          {t(
            "The gateway is not answering. Reconnecting…",
            "게이트웨이가 응답하지 않아요. 다시 연결하는 중…",
          )}
        </p>
      )}
      {connection.gateway && <Shell gateway={connection.gateway}>{switches}</Shell>}
    </>
  );
}
