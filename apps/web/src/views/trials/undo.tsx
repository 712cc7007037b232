import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Result, usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { useMore } from "../../ui/controls.js";
import { relativeTime, t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";
import { Badge, Empty, Loaded, Outcome, Problem } from "../../ui/states.js";
import { authorName } from "./authors.js";
import { Changes } from "./diff.js";

const FILES_NAMED = 4;

export function Undo(): VNode {
  const { gateway, agent } = usePage();
  const listing = useRequest("changes.list", { agentId: agent.id });
  const action = useAction();
  const [last, setLast] = useState<{ id: string; text: string; partial: boolean }>();
  const [limit, more] = useMore(30);
  const [openId, setOpenId] = useState<string>();
  const undo = (id: string): void =>
    action.run(async () => {
      const outcome = await gateway.request("changes.undo", { agentId: agent.id, id });
      setLast({ id, text: describe(outcome), partial: outcome.partial });
      listing.reload();
    });
  return (
    <>
      <Problem text={action.problem} />
      <Loaded request={listing}>
        {({ sets }) =>
          sets.length === 0 ? (
            <Empty>{t("No changes are recorded yet.", "아직 기록된 변경이 없어요.")}</Empty>
          ) : (
            sets.slice(0, limit).map(({ id, kind, text, time, files, undone, partly }) => (
              <section key={id} class="card">
                <div class="line">
                  <h2 class="clamped">{text || id}</h2>
                  <button
                    type="button"
                    aria-expanded={id === openId}
                    onClick={() => setOpenId(id === openId ? undefined : id)}
                  >
                    {t("Changes", "변경 내용")}
                  </button>
                  <button type="button" disabled={action.busy || undone} onClick={() => undo(id)}>
                    {undone
                      ? partly
                        ? t("Partly undone", "일부만 되돌림")
                        : t("Undone", "되돌림")
                      : kind === "undo"
                        ? t("Take back", "취소하기")
                        : t("Undo", "되돌리기")}
                  </button>
                </div>
                <small>
                  <Badge>{authorName(kind)}</Badge> {relativeTime(time)} ·{" "}
                  {files
                    .slice(0, FILES_NAMED)
                    .map(({ path }) => path)
                    .join(", ")}
                  {files.length > FILES_NAMED && ` +${files.length - FILES_NAMED}`}
                </small>
                {last?.id === id && <Outcome text={last.text} partial={last.partial} />}
                {id === openId && <Details id={id} />}
              </section>
            ))
          )
        }
      </Loaded>
      {more((listing.data?.sets.length ?? 0) > limit)}
    </>
  );
}

function Details({ id }: { id: string }): VNode {
  const request = useRequest("changes.get", { agentId: usePage().agent.id, id });
  return <Loaded request={request}>{({ changes }) => <Changes changes={changes} />}</Loaded>;
}

function describe({ restored, removed, partial, conflicts, skipped }: Result<"changes.undo">): string {
  const lines = [
    partial && t("The undo was partial.", "일부만 되돌렸어요."),
    restored.length > 0 && `${t("Restored", "되돌렸어요")}: ${restored.join(", ")}`,
    removed.length > 0 && `${t("Removed", "지웠어요")}: ${removed.join(", ")}`,
    conflicts.length > 0 &&
      `${t("Changed since, and left alone", "그 뒤에 바뀌어서 그대로 뒀어요")}: ${conflicts.join(", ")}`,
    ...skipped.map(({ path, reason }) => `${t("Skipped", "건너뛰었어요")}: ${path} (${reason})`),
  ];
  return lines.filter(Boolean).join("\n") || t("Everything was already as before.", "이미 이전 상태예요.");
}
