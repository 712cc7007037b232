import type { VNode } from "preact";
import { type Result, usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { Button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { Problem } from "../../ui/states.js";

/** People who have written to a bot and wait to be let in. The code is shown, since anyone can choose a name. */
export function PairingRequests({ channel, requests }: Result<"pairing.list">): VNode {
  const { gateway } = usePage();
  const action = useAction();
  return (
    <>
      {requests.map(({ code, id, name }) => (
        <section key={code} class="card">
          <h2>{t(`${name ?? id} asks to be let in`, `${name ?? id} 님이 연결을 요청했어요`)}</h2>
          <p>
            <code>
              {channel} {id}
            </code>{" "}
            {t("Check that they were sent this code:", "상대가 받은 코드와 같은지 확인하세요.")}{" "}
            <code>{code}</code>
          </p>
          <div class="line">
            <Button
              action={action}
              ask={t(
                "An owner can use all tools and read your memory. Is this you?",
                "소유자는 모든 도구를 쓰고 기억을 읽을 수 있어요. 본인이 맞나요?",
              )}
              does={() => gateway.request("pairing.approve", { channel, code, role: "owner" })}
            >
              {t("This is me", "본인이에요")}
            </Button>
            <Button
              action={action}
              does={() => gateway.request("pairing.approve", { channel, code, role: "guest" })}
            >
              {t("Let in as a guest", "손님으로 허용")}
            </Button>
          </div>
        </section>
      ))}
      <Problem text={action.problem} />
    </>
  );
}

export function DeviceRequests({ devices }: { devices: Result<"device.pair.list">["pending"] }): VNode {
  const { gateway } = usePage();
  const action = useAction();
  return (
    <>
      {devices.map(({ requestId, name, scopes }) => (
        <section key={requestId} class="card">
          <h2>{t(`The device ${name} asks to connect`, `${name} 기기가 연결을 요청했어요`)}</h2>
          <code>{scopes.join(", ")}</code>
          <div class="line">
            <Button action={action} does={() => gateway.request("device.pair.approve", { requestId })}>
              {t("Allow", "허용")}
            </Button>
            <Button action={action} does={() => gateway.request("device.pair.reject", { requestId })}>
              {t("Deny", "거부")}
            </Button>
          </div>
        </section>
      ))}
      <Problem text={action.problem} />
    </>
  );
}
