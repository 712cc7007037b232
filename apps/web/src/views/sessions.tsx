import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Result, usePage } from "../shell/page.js";
import { sessionLink } from "../shell/route.js";
import { Heading, Search } from "../ui/controls.js";
import { count, relativeTime, t } from "../ui/i18n.js";
import { useRequest } from "../ui/request.js";
import { Badge, Loaded } from "../ui/states.js";
import { type Column, Table } from "../ui/table.js";
import { Pins } from "./pins.js";

const PAGE_ROWS = 50;
/** A search reads transcripts, so it waits for a pause in typing. */
const PAUSE_MS = 200;

export function Sessions(): VNode {
  const { agent } = usePage();
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(PAGE_ROWS);
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const listing = useRequest("sessions.list", { agentId: agent.id, search, searchMessages: true, limit });
  return (
    <div class="view">
      <Heading title={t("Sessions", "세션")}>
        <Search label={t("Search messages", "메시지 검색")} onInput={setTyped} />
      </Heading>
      <Pins />
      <Loaded request={listing}>
        {({ sessions, hasMore }) => (
          <>
            <Table
              rows={sessions}
              columns={columns()}
              empty={
                search
                  ? t("No session matches.", "일치하는 세션이 없어요.")
                  : t("No sessions yet.", "아직 세션이 없어요.")
              }
            />
            {hasMore && (
              <button type="button" onClick={() => setLimit(limit + PAGE_ROWS)}>
                {t("Show more", "더 보기")}
              </button>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}

function columns(): Column<Result<"sessions.list">["sessions"][number]>[] {
  return [
    {
      title: t("Session", "세션"),
      cell: ({ key, label, title, kind, problem }) => (
        <>
          <a href={sessionLink(key)}>{label || title || t("Empty session", "빈 세션")}</a>{" "}
          {kind === "group" && <Badge>{t("Group", "그룹")}</Badge>}
          <small>{problem ?? key}</small>
        </>
      ),
    },
    { title: t("Model", "모델"), cell: ({ model }) => model ?? "–" },
    {
      title: t("Context", "컨텍스트"),
      numeric: true,
      cell: ({ totalTokens = 0, contextTokens = 0 }) => `${count(totalTokens)} / ${count(contextTokens)}`,
    },
    {
      title: t("Compactions", "요약 횟수"),
      numeric: true,
      cell: ({ compactionCount = 0 }) => compactionCount,
    },
    { title: t("Updated", "최근 활동"), numeric: true, cell: ({ updatedAt }) => relativeTime(updatedAt) },
  ];
}
