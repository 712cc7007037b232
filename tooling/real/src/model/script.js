// All that the model can say. It looks for cues anywhere in its prompt and recites the line of the last one listed here.

const byteByByte = (text) => [...Buffer.from(text)];
const calling = (name, args) => [
  `<tool_call>\n{"name": "${name}", `,
  `"arguments": ${JSON.stringify(args)}}\n</tool_call>`,
];

/** A piece is one token: some text, or a byte. Each names its successor, so none may appear twice. */
export const LINES = {
  greeting: { pieces: ["안", ...byteByByte("녕"), "하세요 ", ...byteByByte("🦞")] },
  seesStart: { cue: "@@start", pieces: ["I see the start."] },
  seesSummary: { cue: "@@summary", pieces: ["I see the summary."] },
  readsFile: { cue: "@@read", pieces: calling("read", { path: "회의록.md" }) },
  callsMcp: { cue: "@@mcp", pieces: calling("awkward__tags", { tags: ["하나", 2] }) },
  seesResult: { cue: "@@result", pieces: ["결과를 ", "받았습니다."] },
  endless: { cue: "@@endless", pieces: ["again ", "and again "], repeats: true },
  summary: { cue: "Summarise a conversation", pieces: ["They talked. @@summary"] },
};

/** The words of a group get one embedding, and all other text gets next to none. */
export const SYNONYMS = [
  ["puppy", "강아지"],
  ["harbour", "항구"],
];

export function textOfLine({ pieces }) {
  return Buffer.concat(
    pieces.map((piece) => Buffer.from(typeof piece === "number" ? [piece] : piece)),
  ).toString();
}
