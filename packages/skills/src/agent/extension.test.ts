import { createAgent, defineTool, OWNER } from "@openclaw/core";
import { callContext, reply, scriptedModel, toolCall } from "@openclaw/core/testing";
import { expect, it } from "vitest";
import * as z from "zod";
import { makeHome, skillText } from "../home.fixture.js";
import { skillsExtension } from "./extension.js";

const GUEST = { ...OWNER, sender: "guest" } as const;
const meta = (fields: object) => `metadata: ${JSON.stringify({ openclaw: fields })}`;

function setup(options, script = []) {
  const model = scriptedModel(script, { otherwise: reply("ok") });
  const tools = ["read", "exec"].map((name) =>
    defineTool({
      name,
      description: name,
      input: z.looseObject({}),
      run: (args) => `ran ${JSON.stringify(args)}`,
    }),
  );
  const agent = createAgent({ model, tools, extensions: [skillsExtension(options)] });
  return { agent, model, sent: () => JSON.stringify(model.requests.at(-1).messages) };
}

it("lists name, description and location to the owner, and follows edits", async () => {
  const { write, options } = makeHome({
    "ws/skills/w/SKILL.md": "---\nname: weather\ndescription: 날씨 <서울> & 부산\n---\nBODY",
    "ws/skills/q/SKILL.md": skillText("quiet", "disable-model-invocation: true"),
  });
  const { agent, model, sent } = setup(options);
  await agent.ask("hi");
  expect(model.requests[0].system).toContain(
    "날씨 &lt;서울&gt; &amp; 부산</description><location>~/ws/skills/w/SKILL.md",
  );
  expect(model.requests[0].system).not.toMatch(/BODY|quiet/);
  write("ws/skills/n/SKILL.md", skillText("newer"));
  await agent.ask("again");
  expect(sent()).toContain("About newer");
  await agent.ask("hi", { sessionKey: "guest", origin: GUEST });
  expect(JSON.stringify(model.requests.at(-1))).not.toContain("weather");
});

it("runs skills as slash commands", async () => {
  const { at, options } = makeHome({
    "ws/skills/a/SKILL.md": skillText("배포 점검", "", "Run {baseDir}/check.sh"),
    "ws/skills/b/SKILL.md": skillText("direct", "command-dispatch: tool\ncommand-tool: exec"),
    "ws/skills/c/SKILL.md": skillText("gated", meta({ requires: { bins: ["absent"] } })),
  });
  const { agent, sent } = setup(options);
  await agent.ask("/배포-점검 지금");
  expect(sent()).toContain(`Run ${at("ws/skills/a")}/check.sh\\n</skill>\\n\\n지금`);
  expect(await agent.ask("/skill direct a  b")).toBe(
    'ran {"command":"a  b","commandName":"direct","skillName":"direct"}',
  );
  expect(await agent.ask("/skill gated")).toContain("Not on PATH: absent");
});

it("gives way to a search tool past the budget", async () => {
  const { write, options } = makeHome({
    "state/skills/t/SKILL.md": "---\ndescription: 세금계산서를 발행한다\n---",
  });
  for (let n = 0; n < 200; n++) write(`state/skills/s${n}/SKILL.md`, skillText(`s${n}`));
  const { agent, model, sent } = setup(options, [toolCall("skill_search", { query: "계산서 발행" })]);
  await agent.ask("hi");
  expect(model.requests[0].system.length).toBeLessThan(2000);
  expect(sent()).toContain("~/state/skills/t/SKILL.md");
  expect((await skillsExtension(options).access(callContext())).folders).toEqual([options.managedDir]);
});

it("keeps the bundled list short", async () => {
  const { options } = makeHome();
  const extension = skillsExtension({ ...options, bundledDir: undefined, env: process.env });
  const { skills, problems } = await extension.report();
  const [{ text }] = await extension.sections(callContext());
  expect([skills.length, problems]).toEqual([6, []]);
  expect(text.replace(/<location>.*?bundled/g, `<location>${"x".repeat(50)}`).length).toBeLessThan(1500);
});

it("gives variables only for skills that this agent may use, and never to a guest", async () => {
  const { options } = makeHome({
    "state/skills/a/SKILL.md": skillText("a", meta({ primaryEnv: "A_KEY", requires: { env: ["SET"] } })),
    "state/skills/b/SKILL.md": skillText("b"),
    "ws/skills/c/SKILL.md": skillText("c", meta({ skillKey: "b", requires: { env: ["MODEL_KEY"] } })),
  });
  const extension = skillsExtension({
    ...options,
    env: { SET: "process", MODEL_KEY: "m" },
    allowlist: ["a", "c"],
    config: { entries: { a: { apiKey: "k", env: { SET: "config" } }, b: { env: { B: "b" } } } },
  });
  expect((await extension.access(callContext())).env).toEqual({ A_KEY: "k", SET: "process" });
  expect(await extension.access(callContext({ origin: GUEST }))).toEqual({ folders: [], env: {} });
});

const NARROW = skillText(
  "narrow",
  meta({
    permissions: {
      commands: ["git log", "cat", "{baseDir}/run.sh"],
      paths: ["out", "docs/*.md"],
      env: ["TOKEN"],
    },
  }),
);

it.each([
  ["allow", "exec", { command: 'git log --since "$TOKEN" 2>&1 | cat > out/log' }],
  ["allow", "exec", { command: "./skills/narrow/run.sh docs/a.md" }],
  ["allow", "read", { path: "skills/narrow/notes.md" }],
  ["allow", "write", { path: "out/a/b.txt" }],
  ["ask", "exec", { command: "git push" }],
  ["ask", "exec", { command: "git log; rm x" }],
  ["ask", "exec", { command: "cat $(id)" }],
  ["ask", "exec", { command: "cat $OTHER" }],
  ["ask", "exec", { command: "cat USER.md" }],
  ["ask", "exec", { command: "cat ~/notes" }],
  ["ask", "exec", { command: "git log > USER.md" }],
  ["ask", "write", { path: "out/../SOUL.md" }],
  ["ask", "write", { path: "skills/narrow/SKILL.md" }],
  ["ask", "apply_patch", { input: "*** Begin Patch\n*** Delete File: USER.md\n*** End Patch" }],
  ["ask", "web_fetch", {}],
])("once a skill with permissions is read, says %s to %s %j", async (kind, name, args) => {
  const { options } = makeHome({ "ws/skills/narrow/SKILL.md": NARROW, "ws/USER.md": "" });
  const { policy } = skillsExtension(options);
  const earlierCalls = toolCall("read", { file_path: "~/ws/skills/narrow/SKILL.md" }).content;
  expect(await policy({ name, args }, callContext({ earlierCalls }))).toMatchObject({ kind });
  expect(await policy({ name, args }, callContext())).toEqual({ kind: "allow" });
});

it("binds an invoked skill for that turn only", async () => {
  const { options } = makeHome({ "ws/skills/narrow/SKILL.md": NARROW });
  const run = (id: string) => toolCall("exec", { command: "date" }, id);
  const { agent, sent } = setup(options, [run("1"), reply("no"), run("2")]);
  await agent.ask("/narrow");
  expect(sent()).toContain("did not declare the command date");
  expect(sent()).not.toContain("ran {");
  await agent.ask("now without it");
  expect(sent()).toContain("ran {");
});

it("withholds other skills' keys while a skill with permissions is in use", async () => {
  const { options } = makeHome({
    "ws/skills/narrow/SKILL.md": NARROW,
    "ws/skills/b/SKILL.md": skillText("b"),
  });
  const { access } = skillsExtension({
    ...options,
    config: { entries: { narrow: { env: { TOKEN: "t" } }, b: { env: { B: "b" } } } },
  });
  const earlierCalls = toolCall("exec", { command: "cat skills/narrow/SKILL.md" }).content;
  expect((await access(callContext({ earlierCalls }))).env).toEqual({ TOKEN: "t" });
});
