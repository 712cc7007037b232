import type { VNode } from "preact";
import { usePage } from "../../shell/page.js";
import { link } from "../../shell/route.js";
import { useMore } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";

export function useSessionKey(): string {
  const { agent, params } = usePage();
  return params.get("session") ?? `agent:${agent.id}:main`;
}

export function SessionPicker(): VNode {
  const { agent, params } = usePage();
  const current = useSessionKey();
  const [limit, more] = useMore(50);
  const { sessions = [], hasMore = false } =
    useRequest("sessions.list", { agentId: agent.id, hideEmpty: true, limit }).data ?? {};
  return (
    <>
      <select
        class="grow"
        aria-label={t("Session", "세션")}
        value={current}
        onChange={(event) =>
          location.assign(
            link("trials", { ...Object.fromEntries(params), session: event.currentTarget.value }),
          )
        }
      >
        {!sessions.some(({ key }) => key === current) && <option value={current}>{current}</option>}
        {sessions.map(({ key, label, title }) => (
          <option key={key} value={key}>
            {label || title || key}
          </option>
        ))}
      </select>
      {more(hasMore)}
    </>
  );
}
