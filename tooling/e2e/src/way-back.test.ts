import { createRuntime } from "@openclaw/core";
import { memoryLedger, memoryStore, reply, scriptedModel } from "@openclaw/core/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { buildSessionContext, convertToLlm, piContext, SessionManager } from "./support/pi.js";
import { call, homeWithModel, script, textOf } from "./support/setup.js";
import {
  agentDatabase,
  assistant,
  mainSession,
  said,
  transcript,
  upstreamHome,
  user,
} from "./support/upstream.js";

/** Every text in these tests is a marker such as `#3`, so that wrappers and time stamps do not count. */
const markers = (messages) => JSON.stringify(messages.map(({ content }) => content)).match(/#\w+/g) ?? [];

it("writes transcripts that pi reads, with tool calls and after a compaction", async () => {
  const { home, model } = await homeWithModel(
    script(call("write", { path: "a.md", content: "가" }, "c1"), "#done"),
    {
      defaults: { compaction: { keepRecentTokens: 30, memoryFlush: { enabled: false } } },
    },
  );
  await home.json("agent", "-m", "#write");
  const path = home.path(home.files("agents/default/sessions")[0]);
  expect(piContext(path)).toMatchObject([
    { role: "user", content: [{ text: "#write" }] },
    {
      role: "assistant",
      stopReason: "toolUse",
      content: [{ type: "toolCall", id: "c1", name: "write", arguments: { content: "가" } }],
    },
    { role: "toolResult", toolCallId: "c1", toolName: "write", isError: false },
    { role: "assistant", content: [{ text: "#done" }], usage: { totalTokens: 12, cost: { total: 0 } } },
  ]);

  model.answer = script(`#long ${"word ".repeat(400)}`, "#kept", "#summary", "#last");
  for (const text of ["#second", "#third", "/compact", "#fourth"]) await home.json("agent", "-m", text);
  expect(markers(piContext(path))).toEqual(["#summary", "#third", "#kept", "#fourth", "#last"]);
  expect(markers(model.requests.at(-1).messages.slice(1))).toEqual([
    "#summary",
    "#third",
    "#kept",
    "#fourth",
  ]);
  expect(await SessionManager.list(home.dir, home.path("agents/default/sessions"))).toMatchObject([
    { firstMessage: "#write" },
  ]);
});

it("takes turns with pi in one transcript", async () => {
  const { home, model } = await upstreamHome(script("#b", "#f"), mainSession([user("#0"), assistant("#1")]));
  const path = home.path("agents/main/sessions/s1.jsonl");
  await home.json("agent", "-m", "#a");
  const pi = SessionManager.open(path);
  for (const { message } of [user("#c"), assistant("#d")]) pi.appendMessage(message);
  await home.json("agent", "-m", "#e");
  expect(said(model.requests[1])).toEqual(["#0", "#1", "#a", "#b", "#c", "#d", "#e"]);
  expect(piContext(path).map(textOf)).toEqual([...said(model.requests[1]), "#f"]);
});

it("migrates a reset so that pi, which knows none, forgets the same", async () => {
  const { home } = await upstreamHome(script("#b"));
  const rows = transcript("s1", [user("#gone"), { type: "reset" }, user("#0"), assistant("#1")], 4);
  agentDatabase(home.path(), "main", [{ key: "agent:main:main", id: "s1", rows }]);
  await home.json("migrate");
  await home.json("agent", "-m", "#a");
  expect(markers(piContext(home.path("agents/main/sessions/s1.jsonl")))).toEqual(["#0", "#1", "#a", "#b"]);
});

it("builds the same context as pi from any tree of branches and compactions", async () => {
  const step = fc.record({
    kind: fc.constantFrom(
      "user",
      "user",
      "assistant",
      "assistant",
      "compaction",
      "branch_summary",
      "custom_message",
      "custom",
    ),
    branchesAt: fc.option(fc.nat(), { freq: 2 }),
    keeps: fc.nat(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 14, size: "max" }), async (steps) => {
      const paths = [["root"]];
      const entries = steps.map(({ kind, branchesAt, keeps }, index) => {
        const [id, text] = [`n${index}`, `#${index}`];
        const path = paths[(branchesAt ?? index) % paths.length];
        paths.push([...path, id]);
        const body = { user: user(text), assistant: assistant(text) }[kind] ?? {
          ...{ type: kind, customType: "other", summary: text, content: text },
          firstKeptEntryId: path[keeps % path.length],
        };
        return { ...body, id, parentId: path.at(-1) };
      });
      const lines = transcript("s", [{ ...user("#root"), id: "root" }, ...entries]);
      const byPi = (texts) =>
        markers(convertToLlm(buildSessionContext(texts.slice(1).map((text) => JSON.parse(text))).messages));

      const [store, model, session] = [
        memoryStore(),
        scriptedModel([reply("#reply")]),
        { agentId: "default", sessionId: "s" },
      ];
      const writer = await store.acquire(session, new AbortController().signal);
      await writer.append(lines);
      await writer.release();
      const runtime = createRuntime({ store, ledger: memoryLedger(), agent: () => ({ model }) });
      await (await runtime.submit({ text: "#next", sessionId: "s" })).done;

      expect(markers(model.requests[0].messages)).toEqual([...byPi(lines), "#next"]);
      const after = [];
      for await (const { text } of store.read(session)) after.push(text);
      expect(byPi(after)).toEqual([...byPi(lines), "#next", "#reply"]);
    }),
    { seed: 9, numRuns: 300 },
  );
});
