import type { VNode } from "preact";
import { type Result, usePage } from "../../shell/page.js";
import { link } from "../../shell/route.js";
import { Heading } from "../../ui/controls.js";
import { count, isKorean, t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";
import { Loaded } from "../../ui/states.js";
import { Editor } from "./editor.js";

export function Workspace(): VNode {
  const {
    agent: { id: agentId },
    params,
  } = usePage();
  const listing = useRequest("workspace.list", { agentId });
  const prompt = useRequest("prompt.get", { agentId });
  const name = params.get("file") ?? "SOUL.md";
  const linkTo = (file: string): string => link("workspace", { agent: agentId, file });
  function newNote(): void {
    const given = window.prompt(t("Name of the note", "노트 이름"))?.trim().normalize();
    const stem = given?.replace(/\.md$/i, "").replace(/^\.|[/\\]/g, "-");
    if (stem) location.assign(linkTo(`memory/${stem}.md`));
  }
  return (
    <div class="view wide">
      <Heading title={t("Workspace", "작업 공간")} />
      <Loaded request={listing}>
        {({ files, notes }) => (
          <div class="tabs">
            {files.map((file) => (
              <a key={file} href={linkTo(file)} aria-current={file === name ? "page" : undefined}>
                {file}
              </a>
            ))}
            {notes.length > 0 && (
              <select
                aria-label={t("Memory notes", "기억 노트")}
                value={notes.includes(name) ? name : ""}
                onChange={(event) => location.assign(linkTo(event.currentTarget.value))}
              >
                <option value="" disabled>
                  {t("Memory notes", "기억 노트")}
                </option>
                {notes.map((note) => (
                  <option key={note} value={note}>
                    {note}
                  </option>
                ))}
              </select>
            )}
            <button type="button" onClick={newNote}>
              {t("New note", "새 노트")}
            </button>
          </div>
        )}
      </Loaded>
      <div class="halves">
        <Editor key={name} name={name} onSaved={prompt.reload} />
        <section class="card">
          <h2>{t("What the model gets", "모델이 받는 프롬프트")}</h2>
          <Loaded request={prompt}>{(data) => <Prompt {...data} />}</Loaded>
        </section>
      </div>
    </div>
  );
}

function Prompt({ system, sizes, files }: Result<"prompt.get">): VNode {
  const statuses = {
    loaded: "",
    truncated: t("cut short", "잘림"),
    missing: t("missing", "없음"),
    empty: t("empty", "비어 있음"),
    skipped: t("skipped", "건너뜀"),
  };
  const inFiles = files.reduce((sum, { tokens }) => sum + tokens, 0);
  const total = sizes.system.tokens + sizes.tools.tokens;
  const parts = [
    ...files.map(({ name, tokens, status, reason }) => ({
      name,
      tokens,
      remark: [statuses[status], !isKorean() && reason].filter(Boolean).join(": "),
    })),
    {
      name: t("Other sections", "그 밖의 내용"),
      tokens: Math.max(0, sizes.system.tokens - inFiles),
      remark: "",
    },
    { name: t("Tools", "도구"), tokens: sizes.tools.tokens, remark: "" },
  ];
  return (
    <>
      <p class="muted">
        {t(`About ${count(total)} tokens in a new session`, `새 세션 기준 약 ${count(total)} 토큰`)}
      </p>
      <ul class="sizes">
        {parts.map(({ name, tokens, remark }) => (
          <li key={name}>
            <span>{name}</span>
            <progress aria-label={name} max={total} value={tokens} />
            <span class="numeric">{count(tokens)}</span>
            {remark && <small>{remark}</small>}
          </li>
        ))}
      </ul>
      <pre class="prompt">{system}</pre>
    </>
  );
}
