import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { LiveView } from "./live-view.js";
import { MarkdownStream, styledMarkdown } from "./markdown.js";
import { rendered, reportFailure } from "./output.js";

const { isTTY } = process.stdout;
const seen = (text) => stripVTControlCharacters(rendered(text));

beforeEach(() => {
  process.stdout.isTTY = true;
  for (const [name, value] of Object.entries({
    NO_COLOR: undefined,
    FORCE_COLOR: "1",
    TERM: "xterm",
    LC_ALL: "C",
  }))
    vi.stubEnv(name, value);
});

afterEach(() => {
  process.stdout.isTTY = isTTY;
  process.exitCode = undefined;
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function capture(stream) {
  const spy = vi.spyOn(stream, "write").mockReturnValue(true);
  return () => spy.mock.calls.map(([text]) => text).join("");
}

it.each([
  ["# Plan\n\n- **one two** and *three*\n  * `a * b`", "Plan\n\n• one two and three\n  • a * b"],
  ["**중요(필수)**는 ~~아님~~", "중요(필수)는 아님"],
  ["> see [the docs](https://example.com/a_b) now", "│ see the docs (https://example.com/a_b) now"],
  ["| 이름 | n |\n|---|--:|\n| **a** | 12 |\nend", "이름  n\na     12\nend"],
  ["**Bold** first\n1. `x`", "Bold first\n1. x"],
])("renders %j", (text, shown) => {
  expect(seen(styledMarkdown(text))).toBe(shown);
});

it.each([
  "2 * 3 * 4, snake_case_name, a[0], 3~5 or 7~9, C:\\dir <b> &amp; **open",
  "https://example.com/__init__.py",
  "````md\n```\n# **kept**\n- a\n````\n",
  "-5 degrees\n#hashtag\n2024",
])("leaves %j as it is", (text) => {
  expect(seen(styledMarkdown(text))).toBe(text);
});

it("shows words as they come, and holds back only an open mark", () => {
  const stream = new MarkdownStream();
  const shown = ["생각 중", " **a ", "b** c"].map((piece) => rendered(stream.push(piece)));
  expect(shown).toEqual(["생각 중", " ", "\u001b[1ma b\u001b[22m c"]);
});

it("loses no word and passes no control character, however the text is cut", () => {
  const piece = fc.constantFrom(
    ..."** * _ ` ``` ~~ # - > | [ ] \\ 가 가 🦞 \u001b[2J \u009b \r".split(" "),
    " ",
    "\n",
  );
  const count = (text) => text.split("가").length;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
      const stream = new MarkdownStream();
      const shown = rendered(pieces.map((one) => stream.push(one)).join("") + stream.end());
      expect(shown).toBe(rendered(styledMarkdown(pieces.join(""))));
      expect(shown.replace(/\p{Cc}\[\d+m|\n/gu, "")).not.toMatch(/\p{Cc}/u);
      expect(count(shown)).toBe(count(pieces.join("")));
    }),
    { seed: 1, numRuns: 300 },
  );
});

it("is plain with NO_COLOR, and in a pipe", () => {
  vi.stubEnv("NO_COLOR", "1");
  expect(styledMarkdown("# **a**")).toBe("# **a**");
  vi.stubEnv("NO_COLOR", undefined);
  process.stdout.isTTY = false;
  expect(styledMarkdown("# **a**")).toBe("# **a**");
});

it("shows the diff of an edit that succeeded, and of no other", () => {
  const written = capture(process.stdout);
  const view = new LiveView();
  for (const [id, isError] of [
    ["done", false],
    ["failed", true],
  ]) {
    const edits = [{ oldText: "same\nold", newText: `same\n${id}` }];
    const content = [{ type: "toolCall", id, name: "edit", arguments: { path: "a.md", edits } }];
    view.show({ type: "entry", entry: { type: "assistant", content } });
    view.show({ type: "entry", entry: { type: "tool_result", toolCallId: id, isError, content: [] } });
  }
  expect(written()).toContain("\u001b[31m-old\u001b[39m\n  \u001b[32m+done");
  expect(written()).not.toContain("+failed");
});

it("explains an error in Korean, and leaves --json as it is", () => {
  vi.stubEnv("LC_ALL", "ko_KR.UTF-8");
  const [out, err] = [capture(process.stdout), capture(process.stderr)];
  const error = Object.assign(new Error("401 from a/b"), { details: { reason: "model_auth" } });
  reportFailure(error, { json: false, printed: false });
  expect(seen(err())).toMatch(/오류:.*API 키.*\(401 from a\/b\)/);
  reportFailure(error, { json: true, printed: false });
  expect(JSON.parse(out()).error).toEqual({ type: "cli_error", code: "model_auth", message: "401 from a/b" });
});
