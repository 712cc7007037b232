import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { Button } from "../../ui/controls.js";
import { Field, Form, type Values } from "../../ui/form.js";
import { t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";
import { Advice, Badge, Loaded, Outcome, Problem } from "../../ui/states.js";
import { PairingRequests } from "../inbox/people.js";

export function ChatApps(): VNode {
  const { gateway, waiting } = usePage();
  const status = useRequest("channels.status", {});
  const action = useAction();
  return (
    <>
      <Loaded request={status}>
        {({ accounts }) =>
          accounts.map(({ channel, accountId, bot, connected, problem }) => (
            <section key={`${channel} ${accountId}`} class="card">
              <div class="line">
                <h2 class="authored">{[channel, bot ?? accountId].join(" · ")}</h2>
                <Badge tone={connected ? "good" : "warn"}>
                  {connected ? t("Connected", "연결됨") : t("Not connected", "연결 안 됨")}
                </Badge>
              </div>
              <Problem text={problem && { code: "channel_invalid", message: problem }} />
            </section>
          ))
        }
      </Loaded>
      {waiting.data?.people.map((book) => (
        <div key={book.channel} class="fields">
          <PairingRequests {...book} />
          {book.paired.map(({ id, name, role }) => (
            <div key={id} class="line">
              <span class="grow">
                <code>{book.channel}</code> {name ?? id}{" "}
                <Badge>{role === "owner" ? t("Owner", "소유자") : t("Guest", "손님")}</Badge>
              </span>
              <Button
                action={action}
                ask={t(`Shut out ${name ?? id}?`, `${name ?? id} 님의 연결을 끊을까요?`)}
                does={() => gateway.request("pairing.revoke", { channel: book.channel, id })}
              >
                {t("Remove", "연결 끊기")}
              </Button>
            </div>
          ))}
        </div>
      ))}
      <Problem text={action.problem} />
      <AddApp />
    </>
  );
}

function AddApp(): VNode {
  const { gateway } = usePage();
  const { ids = [] } = useRequest("dashboard.chatApps", {}).data ?? {};
  const [channel, setChannel] = useState("telegram");
  const action = useAction<{ warning?: string | undefined }>();
  const guide = useRequest("channels.guide", { channel }).data;
  async function add(values: Values, form: HTMLFormElement): Promise<{ warning?: string | undefined }> {
    const added = await gateway.request("channels.add", { channel, ...values });
    form.reset();
    return added;
  }
  return (
    <section class="card">
      <h2>{t("Add a chat app", "채팅 앱 추가")}</h2>
      <select
        aria-label={t("Chat app", "채팅 앱")}
        value={channel}
        onChange={(event) => setChannel(event.currentTarget.value)}
      >
        {ids.map((id) => (
          <option key={id}>{id}</option>
        ))}
      </select>
      <Advice text={guide?.steps} />
      <Form key={channel} action={action} onSubmit={add} submit={t("Connect", "연결")}>
        {channel === "email" && (
          <>
            <Field required name="address" type="email" label={t("E-mail address", "이메일 주소")} />
            <Field required name="imap" label={t("IMAP server", "IMAP 서버")} />
            <Field required name="smtp" label={t("SMTP server", "SMTP 서버")} />
            <Field
              name="authservId"
              label={t("Name in Authentication-Results", "Authentication-Results의 서버 이름")}
            />
          </>
        )}
        {Object.entries(guide?.secrets ?? {}).map(([name, label]) => (
          <Field
            key={name}
            required
            name={name}
            type="password"
            label={t(label, koreanLabel(channel, name))}
          />
        ))}
      </Form>
      <Outcome
        partial={Boolean(action.result?.warning)}
        text={
          action.result &&
          t(
            "Saved. Now write to the bot. Your request to be let in then appears here.",
            "저장했어요. 이제 봇에게 메시지를 보내면 연결 요청이 여기에 나타나요.",
          )
        }
      />
      <Advice text={action.result?.warning} />
    </section>
  );
}

function koreanLabel(channel: string, secret: string): string {
  return channel === "email" ? "메일 비밀번호" : secret === "appToken" ? "앱 토큰" : "봇 토큰";
}
