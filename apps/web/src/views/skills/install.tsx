import type { VNode } from "preact";
import { type Result, usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { Button } from "../../ui/controls.js";
import { Field, Form } from "../../ui/form.js";
import { t } from "../../ui/i18n.js";
import { Advice, Badge, Empty, Outcome, Problem } from "../../ui/states.js";

type Found = Result<"skills.search">["results"];
type Checked = Result<"skills.install">["results"][number] & { ref: string };

/** Nothing is installed before its audit has been shown, and then only the files that were audited. */
export function Install(): VNode {
  const { gateway } = usePage();
  const search = useAction<Found>();
  const install = useAction<Checked | undefined>();
  async function request(
    ref: string,
    consent: { dryRun: true } | { approve: string },
  ): Promise<Checked | undefined> {
    const [outcome] = (await gateway.request("skills.install", { ref, ...consent })).results;
    return outcome && { ...outcome, ref };
  }
  async function find(query: string): Promise<Found> {
    if (/^([./~@]|\w+:)/.test(query)) return [{ slug: query, installRef: query }];
    return (await gateway.request("skills.search", { query })).results;
  }
  const checked = install.result;
  return (
    <section class="card">
      <Form
        class="line"
        action={search}
        submit={t("Find", "찾기")}
        onSubmit={({ query = "" }) => find(query)}
      >
        <Field
          required
          name="query"
          label={t("Add a skill by name, folder or address", "이름, 폴더, 주소로 스킬 추가")}
        />
      </Form>
      {search.result?.length === 0 && (
        <Empty>{t("The registry has no such skill.", "저장소에 그런 스킬이 없어요.")}</Empty>
      )}
      {search.result?.map(({ installRef, slug, summary }) => (
        <div key={installRef} class="line">
          <span class="grow authored">
            <strong>{slug}</strong> <small>{summary}</small>
          </span>
          <Button action={install} does={() => request(installRef, { dryRun: true })}>
            {t("Check", "검사")}
          </Button>
        </div>
      ))}
      <Problem text={install.problem} />
      {checked &&
        (["installed", "updated", "unchanged"].includes(checked.status) ? (
          <Outcome text={t(`${checked.slug} is installed.`, `${checked.slug} 스킬을 설치했어요.`)} />
        ) : (
          <div class="conflict">
            <Audit {...checked} />
            {checked.audit.verdict !== "block" && (
              <Button
                class="primary"
                action={install}
                does={() => request(checked.ref, { approve: checked.fingerprint })}
              >
                {t("Install", "설치")}
              </Button>
            )}
          </div>
        ))}
    </section>
  );
}

function Audit({ slug, audit: { verdict, findings }, needs, concerns }: Checked): VNode {
  const verdicts = {
    clean: t("Nothing suspicious found", "의심스러운 내용 없음"),
    review: t("Read these lines first", "아래 줄을 먼저 확인하세요"),
    block: t("Too dangerous to install here", "위험해서 설치할 수 없어요"),
  };
  return (
    <>
      <div class="line">
        <h2>{slug}</h2>
        <Badge tone={verdict === "clean" ? "good" : "warn"}>{verdicts[verdict]}</Badge>
      </div>
      {findings.length > 0 && (
        <pre>
          {findings.map(({ file, line, rule, text }) => `${file}:${line} [${rule}] ${text}`).join("\n")}
        </pre>
      )}
      {needs.length > 0 && (
        <p>
          {t("It asks for:", "필요한 권한:")} <code>{needs.join(", ")}</code>
        </p>
      )}
      <Advice text={concerns.map(({ text }) => text).join("\n")} />
    </>
  );
}
