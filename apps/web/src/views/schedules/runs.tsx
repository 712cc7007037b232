import type { VNode } from "preact";
import { type Result, usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { Button, useMore } from "../../ui/controls.js";
import { count, relativeTime, t } from "../../ui/i18n.js";
import { Markdown } from "../../ui/markdown.js";
import { useRequest } from "../../ui/request.js";
import { Badge, Loaded, Problem } from "../../ui/states.js";
import { Table } from "../../ui/table.js";
import { reported, wordNotice } from "../../ui/trouble.js";

type Run = Result<"cron.runs">["entries"][number];

/** A run keeps this much of its reply. The rest is in its session. */
const KEPT_CHARS = 500;

export function Runs({ id }: { id: string }): VNode {
  const [limit, more] = useMore(20);
  const runs = useRequest("cron.runs", { id, limit: limit + 1 });
  const statuses = { ok: t("Done", "완료"), error: t("Failed", "실패"), skipped: t("Skipped", "건너뜀") };
  return (
    <Loaded request={runs}>
      {({ entries }) => (
        <>
          <Table
            rows={entries.slice(0, limit)}
            empty={t("It has not run yet.", "아직 실행한 적이 없어요.")}
            columns={[
              { title: t("Reply", "답변"), cell: (run) => <Reply key={run.runId} {...run} /> },
              {
                title: t("Status", "상태"),
                cell: ({ status }) => (
                  <Badge tone={status === "ok" ? "good" : "warn"}>{statuses[status]}</Badge>
                ),
              },
              { title: t("Tokens", "토큰"), numeric: true, cell: ({ usage }) => count(usage?.tokens ?? 0) },
              { title: t("Started", "시작"), numeric: true, cell: ({ runAtMs }) => relativeTime(runAtMs) },
            ]}
          />
          {more(entries.length > limit)}
        </>
      )}
    </Loaded>
  );
}

function Reply({ jobId, runId, status, summary }: Run): VNode {
  const { gateway } = usePage();
  const whole = useAction<{ text: string }>();
  if (status === "error") return <Problem text={reported(summary)} />;
  return (
    <>
      <Markdown text={whole.result?.text ?? wordNotice(summary)} />
      {!whole.result && summary.length > KEPT_CHARS && (
        <Button action={whole} does={() => gateway.request("cron.result", { jobId, runId })}>
          {t("Show all", "전체 보기")}
        </Button>
      )}
      <Problem text={whole.problem} />
    </>
  );
}
