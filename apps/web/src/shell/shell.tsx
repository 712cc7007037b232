import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Icon, IconButton } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { useChanges, useLoad } from "../ui/request.js";
import { Loaded } from "../ui/states.js";
import { VIEWS } from "../views/table.js";
import { Approvals } from "./approvals.js";
import { type Gateway, signOut } from "./connection.js";
import { useNotifications } from "./notifications.js";
import { nameOf, PageContext } from "./page.js";
import { link, useRoute } from "./route.js";
import { countOf, useWaiting } from "./waiting.js";

const DOOR = "M10 4H5v16h5M15 8l4 4-4 4M19 12H9";

export function Shell({ gateway, children }: { gateway: Gateway; children: ComponentChildren }): VNode {
  const { view: viewId, params } = useRoute();
  const roster = useLoad(() => gateway.request("agents.list", {}), [gateway]);
  useChanges(gateway, roster.reload);
  const { agents = [], defaultId } = roster.data ?? {};
  const agent =
    agents.find(({ id }) => id === params.get("agent")) ?? agents.find(({ id }) => id === defaultId);
  const view = VIEWS.find(({ id }) => id === viewId) ?? VIEWS[0];
  const title = view.title();
  const waiting = useWaiting(gateway, agent?.id);
  const marks: Record<string, number> = {
    chat: waiting.data?.unread.length ?? 0,
    inbox: countOf(waiting.data),
  };
  useNotifications(gateway);
  useEffect(
    () => void document.querySelector("nav [aria-current]")?.scrollIntoView({ inline: "center" }),
    [view],
  );
  useEffect(() => {
    document.title = `${marks.inbox ? `(${marks.inbox}) ` : ""}${title} · OpenClaw`;
  }, [title, marks.inbox]);

  return (
    <div class="shell">
      <header class="brand">
        <img src="icon.svg" alt="" width={28} height={28} />
        {agents.length > 1 ? (
          <select
            aria-label={t("Agent", "에이전트")}
            value={agent?.id}
            onChange={(event) => location.assign(link(view.id, { agent: event.currentTarget.value }))}
          >
            {agents.map((one) => (
              <option key={one.id} value={one.id}>
                {agents.some((other) => other !== one && nameOf(other) === nameOf(one))
                  ? `${nameOf(one)} (${one.id})`
                  : nameOf(one)}
              </option>
            ))}
          </select>
        ) : (
          <strong>OpenClaw</strong>
        )}
      </header>
      <nav>
        {VIEWS.map(({ id, icon, title }) => (
          <a
            key={id}
            href={link(id, agent && { agent: agent.id })}
            aria-current={id === view.id ? "page" : undefined}
            aria-description={marks[id] ? t(`${marks[id]} new`, `새 항목 ${marks[id]}개`) : undefined}
          >
            <Icon path={icon} />
            {title()}
            {Boolean(marks[id]) && <b class="unread" aria-hidden="true" data-count={marks[id]} />}
          </a>
        ))}
      </nav>
      <footer class="switches">
        {children}
        <IconButton label={t("Sign out", "로그아웃")} path={DOOR} onClick={signOut} />
      </footer>
      <main>
        <Loaded request={roster}>
          {() =>
            agent && (
              <PageContext.Provider value={{ gateway, agent, params, waiting }}>
                <view.View key={`${view.id} ${agent.id}`} />
                <Approvals />
              </PageContext.Provider>
            )
          }
        </Loaded>
      </main>
    </div>
  );
}
