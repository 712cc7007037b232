// What longer runs have found, each with the right answer.
import { expect, it } from "vitest";
import { render } from "../../../packages/channels/src/telegram/render.js";
import { formatKeyPath, parseKeyPath } from "../../../packages/fs-storage/src/index.js";
import { queryDates } from "../../../packages/memory/src/search/dates.js";
import { ReplyBuilder } from "../../../packages/providers/src/remote/reply-builder.js";
import { heartbeatMessage, heartbeatReport, parseDuration } from "../../../packages/scheduler/src/index.js";
import { parseSkill } from "../../../packages/skills/src/format/parse.js";
import { readCommandLine } from "../../../packages/skills/src/permissions/command-line.js";
import { parseSource } from "../../../packages/skills/src/sources/source.js";
import { invocationsOf } from "../../../packages/tools/src/approval/parse-command.js";

it("stores a numeric call id as text, and leaves counts that are no counts to the estimate", () => {
  const reply = new ReplyBuilder(() => {});
  reply.openCall(7, "look");
  reply.usage = { input: Number.NaN, output: 2, cacheRead: 0, cacheWrite: 0 };
  expect(reply.finish({ cutShort: false })).toEqual({
    content: [{ type: "toolCall", id: "7", name: "look", arguments: {} }],
    stopReason: "toolUse",
  });
});

it("fails a reply whose text or call name is not text", () => {
  const reply = new ReplyBuilder(() => {});
  expect(() => reply.text({})).toThrow("malformed");
  reply.openCall("c", null);
  expect(() => reply.finish({ cutShort: false })).toThrow("malformed");
});

it("sends runaway Markdown to Telegram as the text that it is", () => {
  expect(render("**a** ".repeat(200))).toEqual(["**a** ".repeat(200).trim()]);
  expect(render(`${">".repeat(20_000)} deep`).at(-1)).toMatch(/&gt; deep/);
  expect(render(`**a**\n\n${"word ".repeat(7000)}`)[0]).toMatch(/^\*\*a\*\*/);
});

it("formats a list item of up to 300 lines, and keeps a longer one as text", () => {
  const item = (lines) => render(`1. **a**${"\nb".repeat(lines - 1)}`).join("");
  expect(item(300)).toBe(`1. <b>a</b>${"\nb".repeat(299)}`);
  expect(item(301)).toBe(`1. **a**${"\nb".repeat(300)}`);
});

it.each(["\u3000", "\u00A0", "\uFEFF", "!", "("])(
  "reads past a long run of %j in an unclosed link",
  (sign) => {
    expect(render(`[a](${sign.repeat(30_000)}b **c**`).at(-1)).toMatch(/b <b>c<\/b>$/);
  },
);

it("spells a key with a quote in it so that it reads back, and refuses a stray one", () => {
  expect(parseKeyPath(formatKeyPath(["a", 'b"].c']))).toEqual(["a", 'b"].c']);
  expect(() => parseKeyPath('a[b["c"]')).toThrow("not a config path");
});

it("refuses a duration that is too long to be a number", () => {
  expect(() => parseDuration(`${"9".repeat(400)}h`)).toThrow("not a duration");
});

it("keeps an unclosed comment in a checklist, and a reply of only marks", () => {
  expect(heartbeatMessage({}, "<!-- 메일 확인")).toContain("메일 확인");
  expect(heartbeatReport("`".repeat(5000))).toHaveLength(5000);
});

it("gives a date with no year no term for one", () => {
  expect(queryDates("3월 5일")).toEqual(["@3", "@3/5", "@~3/5"]);
});

it("names a skill's oversized metadata, and still loads the skill", () => {
  const { manifest, flaws } = parseSkill(
    `---\ndescription: d\nmetadata: {${',"a%'.repeat(5000)}\n---\n`,
    "s",
  );
  expect([manifest.name, flaws[0].message]).toEqual(["s", expect.stringContaining("over 16000 characters")]);
});

it("takes a lone % in a folder's address as itself", () => {
  expect(parseSource("https://github.com/o/r/tree/main/%ED%95%9C/50%", "/", "/").folder).toBe("한/50%");
});

it.each(["l[s | c]<(id) x", "declare l[a b]<(id)", "ls ./a[$(id)]", "ls [`id`]", "ls ./[$KEY]"])(
  "sees that the brackets in %s hide more than a name",
  (line) => {
    expect([invocationsOf(line), readCommandLine(line)]).toEqual([undefined, undefined]);
  },
);

it("still reads a range in a skill's file name", () => {
  expect(readCommandLine("ls log[0-9]").programs).toEqual([["ls", "log[0-9]"]]);
});

it("does not count a very long command line as plain", () => {
  const line = `ls ${"a ".repeat(9000)}`;
  expect([invocationsOf(line), readCommandLine(line)]).toEqual([undefined, undefined]);
});
