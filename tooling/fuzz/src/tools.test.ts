import { expect } from "vitest";
import { chunksOf } from "../../../packages/memory/src/search/chunks.js";
import { queryDates } from "../../../packages/memory/src/search/dates.js";
import { termsOf } from "../../../packages/memory/src/search/terms.js";
import { readCommandLine } from "../../../packages/skills/src/permissions/command-line.js";
import { invocationsOf } from "../../../packages/tools/src/approval/parse-command.js";
import { parsePatch } from "../../../packages/tools/src/files/patch-format.js";
import { applyHunks } from "../../../packages/tools/src/files/patch-hunks.js";
import { extract } from "../../../packages/tools/src/web/extract.js";
import { fuzz, fuzzText, mutatedText } from "./fuzz.js";

const PATCH =
  "*** Begin Patch\n*** Add File: a\n+new\n*** Update File: b\n*** Move to: c\n@@ one\n 둘\n-three\n+셋\n*** End of File\n*** Delete File: d\n*** End Patch";

fuzzText("a patch keeps a file's line ends, or is refused", [PATCH], (input) => {
  const file = { text: "one\r\n둘\r\nthree\r\n", bom: false, eol: "\r\n" };
  for (const { hunks = [], path } of parsePatch(input))
    expect(applyHunks(file, hunks, path).text).not.toMatch(/(?<!\r)\n/);
});

fuzzText(
  "a command line that counts as plain has no substitution",
  [
    "git status && ls -l a b | wc 2>&1; cat c > /dev/null &",
    "echo $(id) `id` <(id) ${a:-$(id)}",
    "a[0] ./[b] c[$(id)] d[`id`] > e[<(id)]",
  ],
  (line) => {
    const hasSubstitution = /\$\(|`|<\(/.test(line) && !/['"\\#]/.test(line);
    if (hasSubstitution) expect([invocationsOf(line), readCommandLine(line)]).toEqual([undefined, undefined]);
    else expect(invocationsOf(line) ?? []).toBeInstanceOf(Array);
  },
);

const PAGE =
  '<!doctype html><title>제목</title><base href="/a"><article><h1>Hi</h1><p>Text <a href="b?c">link</a><img src=x></p><table><tr><td>1</table><pre><code>x</code></pre></article><script>no()</script>';
fuzz("a page gives text", mutatedText([PAGE]), (html) => {
  expect(extract(html, new URL("https://example.com/"), "markdown").text).toBeTypeOf("string");
});

fuzzText(
  "a note has the same terms in either Unicode form",
  ["# 3월 5일\n배포는 금요일에 했다. Running tests on March 5, 2026-03-05.\n\n- 東京 café"],
  (text) => {
    expect(termsOf(text.normalize("NFD"))).toEqual(termsOf(text));
    const lines = text.split("\n").map((text, index) => ({ number: index + 1, text }));
    expect(chunksOf("a.md", "memory", lines).length > 0 || termsOf(text).length === 0).toBe(true);
    expect(queryDates(text.slice(0, 2000)).join()).not.toMatch(/NaN|undefined/);
  },
);
