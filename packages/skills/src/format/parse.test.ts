import fc from "fast-check";
import { expect, it } from "vitest";
import { skillText } from "../home.fixture.js";
import { splitFrontMatter } from "./front-matter.js";
import { parseSkill } from "./parse.js";

const read = (text: string) => parseSkill(text, "folder").manifest;
const HEADER = "name: 배포\ndescription: Use when: C# or #ops 점검\n";

it.each(
  Object.entries({
    clean: `---\n${HEADER}---\n# Title\n`,
    "BOM and CRLF": `\uFEFF---\n${HEADER}---\n# Title\n`.replaceAll("\n", "\r\n"),
    "blank lines first": `\n\n--- \n${HEADER}---\t\n# Title\n`,
    "no closing fence": `---\n${HEADER}\n# Title\n`,
    "no fences": `${HEADER}\n# Title\n`,
    "a comment above": `<!-- mine -->\n---\n${HEADER}---\n# Title\n`,
    "indented whole": `  ---\n  name: 배포\n  description: Use when: C# or #ops 점검\n  ---\n# Title\n`,
    "other case": "---\nName:배포\nDescription: Use when: C# or #ops 점검\n---\n# Title\n",
    "a decomposed name": `---\n${HEADER.replace("배포", "배포".normalize("NFD"))}---\n# Title\n`,
    wrapped: "---\nname: 배포\ndescription: Use when: C#\nor #ops\n  점검\n---\n# Title\n",
    folded: "---\nname: '배포'\ndescription: >-\n  Use when: C#\n  or #ops 점검\n---\n# Title\n",
  }),
)("reads name and description whole: %s", (_, text) => {
  expect(read(text)).toMatchObject({ name: "배포", description: "Use when: C# or #ops 점검" });
  expect(splitFrontMatter(text).body.trim()).toBe("# Title");
});

it("does not take a rule in the instructions for the closing fence", () => {
  const text = "---\ndescription: One\n\n# Title\n\nText\n\n---\nMore";
  expect(read(text)).toMatchObject({ name: "folder", description: "One" });
  expect(splitFrontMatter(text).body).toContain("Text");
});

it("keeps quotes that are part of the description", () => {
  expect(read('---\ndescription: "Ship it" means deploy\n---')?.description).toBe('"Ship it" means deploy');
  expect(read('---\ndescription: "Say "hi" twice"\n---')?.description).toBe('Say "hi" twice');
});

it.each([
  ...["openclaw", "clawdbot", "moltbot", "clawdis"].map(
    (name) => `metadata: {"${name}": {"requires": {"bins": ["jq"],}}}`,
  ),
  "metadata:\n  openclaw:\n    note: Use when: this\n    requires:\n      bins:\n        - jq",
  'metadata: {\n"openclaw": {"requires": {"bins": ["jq"]}}\n}',
  'metadata: {"openclaw": {"requires": {"bins": ["jq"]}}',
  'metadata: {"openclaw": {"requires": {"bins": ["jq"]}}}}',
  `metadata: '{"openclaw": {"requires": {"bins": ["jq"]}}}'`,
  "metadata:\n  requires:\n    bins: jq",
  "metadata:\n\u00A0requires:\u00A0{bins: jq}",
  "requires:\n  bins: [{name: jq}, {name: yq, optional: true}]",
])("finds the gate in %j", (header) => {
  expect(read(skillText("a", header))?.requires.bins).toEqual(["jq"]);
});

it("does not take another tool's permissions for its own", () => {
  expect(read(skillText("a", "permissions:\n  network: true"))?.permissions).toBeUndefined();
});

it("gives a manifest or a reason for any text", () => {
  const piece = fc.oneof(
    fc.string(),
    fc.constantFrom("---", "name: a", "description: |", "metadata: {", "  x: *y", "", "requires: 1"),
  );
  fc.assert(
    fc.property(fc.array(piece), (lines) => {
      const { manifest, flaws } = parseSkill(lines.join("\n"), "folder");
      return manifest ? manifest.description !== "" : flaws.some(({ serious }) => serious);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it.each([
  `${"[".repeat(7000)}${"]".repeat(7000)}`,
  `${'{"a":'.repeat(2000)}1${"}".repeat(2000)}`,
  `\n  ${"- ".repeat(7000)}a`,
  `'${"{a:[".repeat(2000)}'`,
])("refuses metadata that nests too deep, and still loads the skill %#", (metadata) => {
  const { manifest, flaws } = parseSkill(`---\nname: a\ndescription: b\nmetadata: ${metadata}\n---\n`, "a");
  expect([manifest.name, flaws]).toMatchObject([
    "a",
    [{ serious: true, message: expect.stringContaining("64 levels") }],
  ]);
});
