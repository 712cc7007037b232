import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Result, usePage } from "../shell/page.js";
import { Heading, Search } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { useRequest } from "../ui/request.js";
import { Badge, Empty, Loaded, Problem } from "../ui/states.js";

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
      <Loaded request={report}>
        {({ problems }) => (
          <>
            {problems.map(({ path, reason }) => (
              <Problem key={path} text={`${path}: ${reason}`} />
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
          {skill.eligible ? t("Ready", "사용 가능") : t("Not eligible", "사용 불가")}
        </Badge>
      </div>
      <p>{skill.description}</p>
      {skill.advice.map((line) => (
        <p key={line} class="advice">
          {line}
        </p>
      ))}
      <small>{skill.path}</small>
      {skill.shadows.map((path) => (
        <small key={path}>
          <strong>{t("Shadows", "가리는 스킬")}</strong> {path}
        </small>
      ))}
    </article>
  );
}
