import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { relativeTime, t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";
import { Empty, Loaded, Problem } from "../../ui/states.js";
import { Changes } from "../trials/diff.js";

const FILES_NAMED = 4;

export function Exposure(): VNode {
  const { gateway, agent } = usePage();
  const listing = useRequest("exposure.list", { agentId: agent.id });
  const action = useAction();
  const [openId, setOpenId] = useState<string>();
  const act = (verb: "clear" | "undo", name: string): void =>
    action.run(() => gateway.request(`exposure.${verb}`, { agentId: agent.id, name }).then(listing.reload));
  const turnOn = (): void =>
    action.run(() =>
      gateway.request("config.put", { path: "security.containment", raw: "on" }).then(listing.reload),
    );

  return (
    <section class="card">
      <h2>{t("Outside text", "외부에서 온 글")}</h2>
      <Loaded request={listing}>
        {({ mode, exposed, marks }) => (
          <>
            {mode === "off" && (
              <div class="line">
                <span>
                  {t(
                    "Containment is off, so a page that the agent reads can make it send your files away.",
                    "격리가 꺼져 있어요. 에이전트가 읽은 페이지가 내 파일을 밖으로 보내게 할 수 있어요.",
                  )}
                </span>
                <button type="button" disabled={action.busy} onClick={turnOn}>
                  {t("Turn on", "켜기")}
                </button>
              </div>
            )}
            {exposed.map(({ sessionKey, cause }) => (
              <p key={sessionKey}>
                <code>{sessionKey}</code>{" "}
                {t(
                  "asks before it sends anything. It has read:",
                  "세션은 밖으로 보내기 전에 물어봐요. 읽은 글:",
                )}{" "}
                {cause}
              </p>
            ))}
            {mode !== "off" && marks.length === 0 && (
              <Empty>{t("No file is waiting for your review.", "검토할 파일이 없어요.")}</Empty>
            )}
            {marks.map(({ id, paths, cause, time }) => (
              <div key={id}>
                <div class="line">
                  <span class="clamped">
                    {paths
                      .slice(0, FILES_NAMED)
                      .map((path) => path.split(/[\\/]/).at(-1))
                      .join(", ")}
                    {paths.length > FILES_NAMED && ` +${paths.length - FILES_NAMED}`}
                  </span>
                  <button
                    type="button"
                    aria-expanded={id === openId}
                    onClick={() => setOpenId(id === openId ? undefined : id)}
                  >
                    {t("Read", "읽기")}
                  </button>
                  <button type="button" disabled={action.busy} onClick={() => act("clear", id)}>
                    {t("Clear", "확인함")}
                  </button>
                  <button type="button" disabled={action.busy} onClick={() => act("undo", id)}>
                    {t("Undo", "되돌리기")}
                  </button>
                </div>
                <small>
                  {relativeTime(time)} · {cause}
                </small>
                {id === openId && <Written name={id} />}
              </div>
            ))}
          </>
        )}
      </Loaded>
      <Problem text={action.problem} />
    </section>
  );
}

function Written({ name }: { name: string }): VNode {
  const request = useRequest("exposure.show", { agentId: usePage().agent.id, name });
  return <Loaded request={request}>{({ changes }) => <Changes changes={changes} />}</Loaded>;
}
