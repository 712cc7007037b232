import type { VNode } from "preact";
import { usePage } from "../../shell/page.js";
import { link, sessionLink } from "../../shell/route.js";
import { useAction } from "../../ui/action.js";
import { relativeTime, t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";
import { Badge, Empty, Loaded, Problem } from "../../ui/states.js";
import { authorName } from "./authors.js";
import { Diff } from "./diff.js";

export function History(): VNode {
  const { gateway, agent, params } = usePage();
  const file = { agentId: agent.id, path: params.get("file") ?? "SOUL.md" };
  const history = useRequest("changes.history", file);
  const { sets = [] } = useRequest("changes.list", { agentId: agent.id }).data ?? {};
  const paths = new Set([
    file.path,
    "SOUL.md",
    ...sets.flatMap(({ files }) => files.map(({ path }) => path)),
  ]);
  const action = useAction();
  const restore = (version: string): void =>
    action.run(() => gateway.request("changes.restore", { ...file, version }).then(history.reload));
  return (
    <>
      <select
        aria-label={t("File", "파일")}
        value={file.path}
        onChange={(event) =>
          location.assign(
            link("trials", { agent: agent.id, tab: "history", file: event.currentTarget.value }),
          )
        }
      >
        {[...paths].sort().map((path) => (
          <option key={path} value={path}>
            {path}
          </option>
        ))}
      </select>
      <Problem text={action.problem} />
      <Loaded request={history}>
        {({ versions }) =>
          versions.length === 0 ? (
            <Empty>{t("There is no such file.", "그런 파일이 없어요.")}</Empty>
          ) : (
            versions.map(({ version, time, by, diff }, index) => (
              <section key={versions.length - index} class="card">
                <div class="line">
                  <span class="grow">
                    <Badge>{authorName(by?.kind)}</Badge>{" "}
                    {by?.sessionKey && <a href={sessionLink(by.sessionKey)}>{by.text || by.id}</a>}{" "}
                    <small>{relativeTime(time)}</small>
                  </span>
                  {index === 0 ? (
                    <Badge tone="good">{t("Current", "현재")}</Badge>
                  ) : (
                    version && (
                      <button type="button" disabled={action.busy} onClick={() => restore(version)}>
                        {t("Restore", "복원")}
                      </button>
                    )
                  )}
                </div>
                <Diff text={diff} />
              </section>
            ))
          )
        }
      </Loaded>
    </>
  );
}
