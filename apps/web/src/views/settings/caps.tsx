import { valueAt } from "@openclaw/internal";
import type { VNode } from "preact";
import { usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { Field, Form, type Values } from "../../ui/form.js";
import { t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";
import { Loaded, Outcome } from "../../ui/states.js";
import { pathText } from "./keys.js";

const CAPS = ["dailyUsd", "monthlyUsd", "dailyTokens"] as const;

export function Caps(): VNode {
  const { gateway, agent } = usePage();
  const report = useRequest("usage.report", { agentId: agent.id, days: 1 });
  const action = useAction<true>();
  const labels = {
    dailyUsd: t("Dollars a day", "하루 한도 (달러)"),
    monthlyUsd: t("Dollars a month", "한 달 한도 (달러)"),
    dailyTokens: t("Tokens a day", "하루 한도 (토큰)"),
  };
  async function save(values: Values): Promise<true> {
    const { config } = await gateway.request("config.get", {});
    for (const cap of CAPS) {
      const keys = [...placeOf(config, agent.id, cap), "budget", cap];
      const path = pathText(keys);
      const raw = values[cap];
      if (raw) await gateway.request("config.put", { path, raw });
      else if (valueAt(config, keys) !== undefined) await gateway.request("config.unset", { path });
    }
    return true;
  }
  return (
    <section class="card">
      <p class="muted">
        {t(
          "At a cap, the agent stops before its next request. An empty field means no cap. Agents without a cap of their own share these settings.",
          "한도에 도달하면 에이전트가 다음 요청 전에 멈춰요. 비워 두면 한도가 없어요. 따로 한도를 정하지 않은 에이전트에는 모두 같은 값이 적용돼요.",
        )}
      </p>
      <Loaded request={report}>
        {({ caps: [caps] }) => (
          <Form action={action} onSubmit={save} submit={t("Save", "저장")}>
            {CAPS.map((cap) => (
              <Field
                key={cap}
                name={cap}
                type="number"
                min={0}
                step="any"
                label={labels[cap]}
                defaultValue={String(caps?.[cap] ?? "")}
              />
            ))}
          </Form>
        )}
      </Loaded>
      <Outcome text={action.result && t("Saved.", "저장했어요.")} />
    </section>
  );
}

/** Where the cap that holds for this agent is written: in its own entry, or else in the defaults. */
function placeOf(config: unknown, agentId: string, cap: string): (string | number)[] {
  const list = valueAt(config, ["agents", "list"]);
  const index = Array.isArray(list) ? list.findIndex(({ id }) => id === agentId) : -1;
  const own = [
    ["agents", "entries", agentId],
    ["agents", "list", index],
  ].find((place) => valueAt(config, [...place, "budget", cap]) !== undefined);
  return own ?? ["agents", "defaults"];
}
