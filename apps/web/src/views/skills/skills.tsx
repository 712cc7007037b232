import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Result, usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { Button, Heading, Search, Toggle } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { useRequest } from "../../ui/request.js";
import { Advice, Badge, Empty, Loaded, Problem } from "../../ui/states.js";
import { Install } from "./install.js";

type Skill = Result<"skills.status">["skills"][number];

export function Skills(): VNode {
  const report = useRequest("skills.status", { agentId: usePage().agent.id });
  const [search, setSearch] = useState("");
  const folded = (text: string): string => text.normalize().toLowerCase();
  const shown = report.data?.skills.filter(({ name, description }) =>
    folded(`${name} ${description}`).includes(folded(search)),
  );
  return (
    <div class="view">
      <Heading title={t("Skills", "스킬")}>
        <Search label={t("Search skills", "스킬 검색")} onInput={setSearch} />
      </Heading>
      <Install />
      <Loaded request={report}>
        {({ problems }) => (
          <>
            {problems.map(({ path, reason }) => (
              <Problem
                key={path}
                text={{ code: "skill_invalid", message: `${path} does not load. ${reason}` }}
              />
            ))}
            {shown?.length === 0 && <Empty>{t("No skills found.", "스킬을 찾지 못했어요.")}</Empty>}
            <div class="cards">
              {shown?.map((skill) => (
                <Card key={skill.path} skill={skill} />
              ))}
            </div>
          </>
        )}
      </Loaded>
    </div>
  );
}

function Card({ skill }: { skill: Skill }): VNode {
  const { gateway, agent } = usePage();
  const action = useAction();
  const [isOpen, setOpen] = useState(false);
  const { name, skillKey, disabled, source, baseDir } = skill;
  const raw = JSON.stringify({ skills: { entries: { [skillKey]: { enabled: disabled } } } });
  const slug = baseDir.split(/[\\/]/).at(-1) ?? name;
  const sources: Record<Skill["source"], string> = {
    "openclaw-workspace": t("Workspace", "작업 공간"),
    "agents-skills-project": t("Project", "프로젝트"),
    "agents-skills-personal": t("Personal", "개인"),
    "openclaw-managed": t("Installed", "설치됨"),
    "openclaw-workshop": t("Workshop", "워크숍"),
    "openclaw-bundled": t("Bundled", "기본 제공"),
    "openclaw-extra": t("Extra folder", "추가 폴더"),
  };
  return (
    <article class="card skill">
      <div class="line">
        <h2>{skill.name}</h2>
        <Badge>{sources[skill.source]}</Badge>
        <Badge tone={skill.eligible ? "good" : "warn"}>
          {disabled
            ? t("Disabled", "꺼짐")
            : skill.eligible
              ? t("Ready", "사용 가능")
              : t("Not eligible", "사용 불가")}
        </Badge>
      </div>
      <p class="authored">{skill.description}</p>
      <Advice text={disabled ? "" : skill.advice.join("\n")} />
      <small>{skill.path}</small>
      {skill.shadows.map((path) => (
        <small key={path}>
          <strong>{t("Shadows", "가리는 스킬")}</strong> {path}
        </small>
      ))}
      <div class="line">
        <Toggle open={isOpen} onChange={setOpen}>
          {t("Read", "읽기")}
        </Toggle>
        <Button action={action} does={() => gateway.request("config.patch", { raw })}>
          {disabled ? t("Enable", "켜기") : t("Disable", "끄기")}
        </Button>
        {(source === "openclaw-managed" || source === "openclaw-workspace") && (
          <Button
            action={action}
            ask={t(`Remove the skill ${name}?`, `${name} 스킬을 삭제할까요?`)}
            does={() =>
              gateway.request("skills.uninstall", {
                slug,
                ...(source === "openclaw-workspace" && { agentId: agent.id }),
              })
            }
          >
            {t("Remove", "삭제")}
          </Button>
        )}
      </div>
      <Problem text={action.problem} />
      {isOpen && <Source name={name} />}
    </article>
  );
}

function Source({ name }: { name: string }): VNode {
  const info = useRequest("skills.info", { agentId: usePage().agent.id, name });
  return <Loaded request={info}>{({ text }) => <pre>{text}</pre>}</Loaded>;
}
