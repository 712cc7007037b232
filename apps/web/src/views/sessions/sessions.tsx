import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Result, usePage } from "../../shell/page.js";
import { sessionLink } from "../../shell/route.js";
import { type Action, useAction } from "../../ui/action.js";
import { Heading, Search, useMore } from "../../ui/controls.js";
import { count, relativeTime, t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";
import { Badge, Loaded, Problem } from "../../ui/states.js";
import { type Column, Table } from "../../ui/table.js";
import { reported } from "../../ui/trouble.js";
import { asTyped } from "../chat/blocks.js";
import { SessionActions } from "./actions.js";
import { Pins } from "./pins.js";

const PAGE_ROWS = 50;
/** A search reads transcripts, so it waits for a pause in typing. */
const PAUSE_MS = 200;

export function Sessions(): VNode {
  const { agent } = usePage();
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState("");
  const [limit, more] = useMore(PAGE_ROWS);
  const action = useAction();
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const listing = useRequest("sessions.list", {
    agentId: agent.id,
    search,
    searchMessages: true,
    hideEmpty: true,
    limit,
  });
  return (
    <div class="view">
      <Heading title={t("Sessions", "세션")}>
        <Search label={t("Search messages", "메시지 검색")} onInput={setTyped} />
      </Heading>
      <Pins />
      <Problem text={action.problem} />
      <Loaded request={listing}>
        {({ sessions, hasMore }) => (
          <>
            <Table
              rows={sessions}
              columns={columns(action)}
              empty={
                search
                  ? t("No session matches.", "일치하는 세션이 없어요.")
                  : t("No sessions yet.", "아직 세션이 없어요.")
              }
            />
            {more(hasMore)}
          </>
        )}
      </Loaded>
    </div>
  );
}

function columns(action: Action): Column<Result<"sessions.list">["sessions"][number]>[] {
  return [
    {
      title: t("Session", "세션"),
      cell: ({ key, label, title, kind, problem, snippet }) => (
        <>
          <a href={sessionLink(key)}>{label || asTyped(title ?? "") || key}</a>{" "}
          {kind === "group" && <Badge>{t("Group", "그룹")}</Badge>}
          <small>{snippet ?? key}</small>
          <Problem text={reported(problem)} />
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
    { title: t("Actions", "관리"), bare: true, cell: (row) => <SessionActions row={row} action={action} /> },
  ];
}
