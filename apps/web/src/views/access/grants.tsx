import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";
import { Badge, Empty, Problem } from "../../ui/states.js";

const EXAMPLES = { write: "~/Downloads", read: "~/Books", program: "gh", host: "api.github.com" };

type Choice = keyof typeof EXAMPLES;

export function Grants(): VNode {
  const { gateway, agent } = usePage();
  const listing = useRequest("access.list", { agentId: agent.id });
  const action = useAction();
  const [choice, setChoice] = useState<Choice>("write");
  const [target, setTarget] = useState("");
  const names = {
    write: t("Folder, read and write", "폴더 읽기·쓰기"),
    read: t("Folder, read only", "폴더 읽기"),
    program: t("Program's sign-in", "프로그램 로그인"),
    host: t("Host", "호스트"),
    action: t("Action", "동작"),
  };

  function add(event: Event): void {
    event.preventDefault();
    const wish =
      choice === "program" || choice === "host"
        ? { [choice]: target }
        : { folder: target, readOnly: choice === "read" };
    action.run(async () => {
      await gateway.request("access.add", { agentId: agent.id, ...wish });
      setTarget("");
      listing.reload();
    });
  }
  const remove = (id: string): void =>
    action.run(() => gateway.request("access.remove", { agentId: agent.id, id }).then(listing.reload));

  return (
    <section class="card">
      <h2>{t("Grants", "허용한 접근")}</h2>
      {listing.data?.grants.length === 0 && (
        <Empty>
          {t("The agent reaches only its workspace.", "에이전트는 작업 공간에만 접근할 수 있어요.")}
        </Empty>
      )}
      {listing.data?.grants.map(({ id, kind, target, mode, from, sessionKey }) => (
        <div key={id} class="line pin">
          <span>
            <code>{target}</code>{" "}
            <Badge>{names[kind === "folder" ? (mode === "write" ? mode : "read") : kind]}</Badge>
            {sessionKey && <Badge>{sessionKey}</Badge>}
          </span>
          {from ? (
            <Badge>{t("Set in the config", "설정 파일에서 지정")}</Badge>
          ) : (
            <button
              type="button"
              disabled={action.busy}
              aria-label={t(`Remove ${target}`, `${target} 취소`)}
              onClick={() => remove(id)}
            >
              {t("Remove", "취소")}
            </button>
          )}
        </div>
      ))}
      <form class="line" onSubmit={add}>
        <select
          aria-label={t("Kind of grant", "접근 종류")}
          value={choice}
          onChange={(event) => setChoice(event.currentTarget.value as Choice)}
        >
          {(Object.keys(EXAMPLES) as Choice[]).map((one) => (
            <option key={one} value={one}>
              {names[one]}
            </option>
          ))}
        </select>
        <input
          required
          value={target}
          aria-label={t("What to grant", "허용할 대상")}
          placeholder={EXAMPLES[choice]}
          onInput={(event) => setTarget(event.currentTarget.value)}
        />
        <button type="submit" disabled={action.busy}>
          {t("Grant", "허용")}
        </button>
      </form>
      {choice === "program" && (
        <small>
          {t(
            "The agent can then do whatever that program can do in your name, which may include printing its own key.",
            "에이전트는 그 프로그램으로 할 수 있는 모든 일을 내 이름으로 할 수 있어요. 프로그램이 자기 키를 출력할 수도 있어요.",
          )}
        </small>
      )}
      <Problem text={action.problem ?? listing.problem} />
    </section>
  );
}
