import { expect } from "vitest";
import { keepRules } from "../../../packages/core/src/compaction/rules.js";
import { createAgent, findProblems, textContent } from "../../../packages/core/src/index.js";
import { bindingIn, binds } from "../../../packages/core/src/pins/binding.js";
import { addressOf } from "../../../packages/core/src/sessions/address.js";
import { checkTranscript } from "../../../packages/core/src/sessions/verify.js";
import {
  memoryStore,
  reply,
  requestProblems,
  scriptedModel,
  toolCall,
} from "../../../packages/core/src/testing/index.js";
import { fuzz, fuzzText, mutatedJson, mutatedText } from "./fuzz.js";

const session = { agentId: "default", sessionId: "s" };
const look = {
  name: "look",
  description: "",
  parameters: {},
  effects: "none",
  parse: (raw) => raw,
  run: async () => ({ content: textContent("seen") }),
};

async function collect(iterable) {
  const all = [];
  for await (const item of iterable) all.push(item);
  return all;
}

/** A real transcript with a call and a compaction, and then the kinds of line that only other programs write. */
async function sample() {
  const store = memoryStore();
  const model = scriptedModel([
    toolCall("look", { at: "x" }),
    reply("봤어요"),
    reply("two"),
    reply("summary"),
    reply("three"),
  ]);
  const { ask, runtime } = createAgent({ model, store, tools: [look] });
  for (const text of ["Never push. 봐 줘", "again", "/compact", "more"]) await ask(text, session);
  await runtime.close();
  const lines = (await collect(store.read(session))).map(({ text }) => JSON.parse(text));
  const foreign = [
    { type: "message", id: "a", parentId: lines.at(-1).id, message: { role: "user", content: "plain" } },
    { type: "branch_summary", id: "b", parentId: "a", summary: "left" },
    { type: "compaction", id: "c", parentId: "b", summary: "so far", firstKeptEntryId: "a" },
    { type: "leaf", id: "d", parentId: "c", targetId: "b" },
  ];
  return [lines, lines.slice(0, 7), [...lines, ...foreign]];
}

async function goesOn(lines) {
  const store = memoryStore();
  const writer = await store.acquire(session, new AbortController().signal);
  await writer.append(lines);
  await writer.release();
  const mended = (await collect(checkTranscript(store.read(session), "s"))).flatMap((line) => line.mended);
  expect(
    await findProblems(
      mended.map((text) => ({ text })),
      "s",
    ),
  ).toEqual([]);

  const model = scriptedModel(Array(9).fill(reply("on we go")));
  const { runtime } = createAgent({ model, store, tools: [look] });
  const send = async (text) => (await runtime.submit({ ...session, text, mode: "followup" })).done;
  let { error } = await send("hello");
  // A mutation can set the session to a model that does not exist, which its user is told how to undo.
  if (error?.message.includes("/model default")) {
    await send("/model default");
    ({ error } = await send("hello"));
  }
  await collect(runtime.trials.steps(session));
  await collect(runtime.trials.recordings(session));
  await runtime.close();
  expect(error).toBeUndefined();
  expect(model.requests.flatMap(requestProblems)).toEqual([]);
}

const samples = await sample();
const asLines = (lines) => lines.map((line) => JSON.stringify(line));

fuzz("a transcript with wrong values can be mended, and continued", mutatedJson(samples), (lines) =>
  goesOn(asLines(lines)),
);

fuzz("so can one with damaged text", mutatedText(samples.map((lines) => asLines(lines).join("\n"))), (text) =>
  goesOn(text.split("\n")),
);

fuzzText(
  "a session key gives an address that stands for itself",
  ["main", "agent:work:telegram:direct:1", "session:가-1"],
  (sessionKey) => {
    const address = addressOf({ sessionKey }, "default");
    expect(addressOf({ sessionKey: address.sessionKey }, "other")).toEqual(address);
  },
);

fuzzText(
  "rules are found in any wording",
  ["Ask me before `git push`. Never do that!", "`rm -rf` 하지 마. git push 전에 물어봐"],
  (text) => {
    expect(keepRules([], [{ type: "user", content: textContent(text) }]).join("").length).toBeLessThanOrEqual(
      2000,
    );
    const binding = bindingIn(text.slice(0, 1000));
    if (binding) binds(binding, { name: "exec", args: { command: text }, effects: "outside" });
  },
);
