import type { VNode } from "preact";
import { setNotifications, wantsNotifications } from "../../shell/notifications.js";
import { usePage } from "../../shell/page.js";
import { link } from "../../shell/route.js";
import { countOf } from "../../shell/waiting.js";
import { useAction } from "../../ui/action.js";
import { Button, Heading, useMore } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { Empty, Loaded, Problem } from "../../ui/states.js";
import { NoticeCard } from "./notice.js";
import { DeviceRequests, PairingRequests } from "./people.js";

/** Requests for approval are not listed here, because the shell shows them under every view. */
export function Inbox(): VNode {
  const { gateway, agent, waiting } = usePage();
  const action = useAction();
  const [limit, more] = useMore(20);
  const ids = waiting.data?.unread.map(({ id }) => id) ?? [];
  const pointer = (count: number, view: string, text: string): VNode | false =>
    count > 0 && (
      <a class="card" href={link(view, { agent: agent.id })}>
        {text}: {count}
      </a>
    );
  return (
    <div class="view">
      <Heading title={t("Inbox", "알림함")}>
        {ids.length > 1 && (
          <Button action={action} does={() => gateway.request("notices.read", { agentId: agent.id, ids })}>
            {t("Mark all as read", "모두 읽음")}
          </Button>
        )}
        <Button action={action} does={() => setNotifications(!wantsNotifications())}>
          {wantsNotifications()
            ? t("Stop notifications", "브라우저 알림 끄기")
            : t("Notify me", "브라우저 알림 켜기")}
        </Button>
      </Heading>
      <Problem text={action.problem} />
      <Loaded request={waiting}>
        {(all) => (
          <>
            {countOf(all) === 0 && <Empty>{t("Nothing is waiting for you.", "확인할 일이 없어요.")}</Empty>}
            {all.people.map((book) => (
              <PairingRequests key={book.channel} {...book} />
            ))}
            <DeviceRequests devices={all.devices} />
            {pointer(
              all.rehearsals.length,
              "trials",
              t("Rehearsals to apply or discard", "적용하거나 버릴 리허설"),
            )}
            {pointer(
              all.marks.length,
              "access",
              t("Changes made after reading outside text", "외부 글을 읽은 뒤의 변경"),
            )}
            {all.notices
              .toReversed()
              .slice(0, limit)
              .map((notice) => (
                <NoticeCard key={notice.id} notice={notice} />
              ))}
            {more(all.notices.length > limit)}
          </>
        )}
      </Loaded>
    </div>
  );
}
