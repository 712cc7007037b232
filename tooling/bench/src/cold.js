import { rmSync } from "node:fs";
import { BIN, emptyHome } from "@openclaw/e2e/home";
import { modelServer, textOf } from "@openclaw/e2e/model-server";
import { compare, floor, report, timeProcess } from "./measure.js";

const ROUNDS = 11;
const SESSIONS = "agents/default/sessions";

export async function run() {
  const model = await modelServer();
  const homes = {
    plain: emptyHome(model.config()),
    aged: emptyHome(model.config()),
    crowded: emptyHome(model.config()),
    skilled: emptyHome(model.config()),
  };
  const { plain, aged, crowded, skilled } = homes;
  await plain.json("agent", "-m", "hi");
  const [first] = model.requests;
  plain.write("request.json", first);
  age(aged);
  await crowd(crowded);
  addSkills(skilled);

  let count = 0;
  const node =
    (...args) =>
    () =>
      timeProcess(args, plain.env);
  const turn =
    (home, ...target) =>
    () =>
      timeProcess(
        [BIN, "agent", "-m", "hi", ...(target.length > 0 ? target : ["--session-key", `new-${count++}`])],
        home.env,
      );
  const got = await compare(
    {
      empty: node(floor("empty")),
      version: node(BIN, "--version"),
      help: node(BIN, "--help"),
      fetch: node(floor("turn"), `${model.baseUrl}/chat/completions`, plain.path("request.json")),
      plain: turn(plain),
      aged: turn(aged, "--session-id", "old"),
      crowded: turn(crowded),
      skilled: turn(skilled),
    },
    ROUNDS,
  );
  report("--version / empty process", got.version.ms, got.empty.ms, "ms", { atMost: 1.5 });
  report("--help / empty process", got.help.ms, got.empty.ms, "ms", { atMost: 1.5 });
  report("Cold turn / one fetch", got.plain.ms, got.fetch.ms, "ms", { atMost: 1.15 });
  for (const [name, label] of [
    ["aged", "Compacted 100 MB session"],
    ["crowded", "Among 10,000 sessions"],
  ]) {
    report(`${label} / new, time`, got[name].ms, got.plain.ms, "ms", { atMost: 1.2 });
    report(`${label} / new, memory`, got[name].mb, got.plain.mb, "MB", { atMost: 1.2 });
  }
  report("With 1,000 skills / none", got.skilled.ms, got.plain.ms, "ms", { atMost: 1.5 });
  report(
    "First request's prompt and tools / limit",
    textOf(first.messages[0]).length + JSON.stringify(first.tools).length,
    9000,
    "characters",
    { atMost: 1 },
  );
  model.close();
  await Promise.all(Object.values(homes).map((home) => home.remove()));
}

function age(home) {
  const message = (index) => ({
    role: index % 2 ? "assistant" : "user",
    content: [{ type: "text", text: "오래된 대화 ".repeat(600) }],
  });
  const lines = Array.from({ length: 10_000 }, (_, index) => ({
    type: "message",
    id: `m${index}`,
    parentId: index ? `m${index - 1}` : null,
    message: message(index),
  }));
  const compaction = {
    type: "compaction",
    id: "c",
    parentId: "m9999",
    summary: "They talked.",
    firstKeptEntryId: "m9998",
    tokensBefore: 1,
  };
  home.write(
    `${SESSIONS}/old.jsonl`,
    [{ type: "session", version: 3, id: "old" }, ...lines, compaction]
      .map((line) => `${JSON.stringify(line)}\n`)
      .join(""),
  );
}

/** Copies one real session under 10,000 keys. The warm-up round has the runtime index them. */
async function crowd(home) {
  const { sessionId } = (await home.json("agent", "-m", "hi")).result.meta.agentMeta;
  const transcript = home.read(`${SESSIONS}/${sessionId}.jsonl`);
  for (let index = 0; index < 10_000; index++)
    home.write(
      `${SESSIONS}/s${index}.jsonl`,
      transcript.replace("agent:default:main", `agent:default:k${index}`),
    );
  rmSync(home.path("agents/default/keys"), { recursive: true });
}

function addSkills(home) {
  for (let index = 0; index < 1000; index++) {
    const gate = JSON.stringify({
      openclaw: { requires: { bins: [index % 3 ? "git" : `absent-${index}`] } },
    });
    home.write(
      `skills/s${index}/SKILL.md`,
      `---\nname: s${index}\ndescription: ${"Does a thing with words. ".repeat(8)}\nmetadata: ${gate}\n---\nSteps.\n`,
    );
  }
}
