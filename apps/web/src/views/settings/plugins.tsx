import type { VNode } from "preact";
import { usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { Button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";
import { Advice, Badge, Empty, Loaded, Problem } from "../../ui/states.js";

export function Plugins(): VNode {
  const { gateway } = usePage();
  const listing = useRequest("plugins.list", {});
  const action = useAction();
  const statuses = {
    loaded: t("Loaded", "사용 중"),
    partial: t("Partly working", "일부만 동작"),
    disabled: t("Disabled", "꺼짐"),
    error: t("Failed", "실패"),
  };
  const warning = t(
    "A plugin runs with all of your rights, outside the sandbox. Turn it on?",
    "플러그인은 샌드박스 밖에서 내 모든 권한으로 실행돼요. 켤까요?",
  );
  return (
    <Loaded request={listing}>
      {({ plugins }) => (
        <>
          {plugins.length === 0 && (
            <Empty>{t("No plugins are installed.", "설치한 플러그인이 없어요.")}</Empty>
          )}
          <Problem text={action.problem} />
          {plugins.map(({ id, version, description, status, problems, tools }) => (
            <section key={id} class="card">
              <div class="line">
                <h2 class="authored">
                  {id} <small>{version}</small>
                </h2>
                <Badge tone={status === "loaded" ? "good" : "warn"}>{statuses[status]}</Badge>
                {status === "disabled" ? (
                  <Button
                    action={action}
                    ask={warning}
                    does={() => gateway.request("plugins.enable", { id })}
                  >
                    {t("Enable", "켜기")}
                  </Button>
                ) : (
                  <Button action={action} does={() => gateway.request("plugins.disable", { id })}>
                    {t("Disable", "끄기")}
                  </Button>
                )}
              </div>
              <p class="authored">{description}</p>
              {tools.length > 0 && <code>{tools.join(", ")}</code>}
              <Advice text={problems.join("\n")} />
            </section>
          ))}
        </>
      )}
    </Loaded>
  );
}
