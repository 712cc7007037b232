import { LINES, SYNONYMS } from "./script.js";

const KINDS = { normal: 1, unknown: 2, control: 3, matchedWhole: 4, byte: 6 };
const LETTERS = [..." abcdefghijklmnopqrstuvwxyz"];
export const END = "<|im_end|>";

/** How SentencePiece spells a piece. */
const spelt = (piece) =>
  typeof piece === "number"
    ? `<0x${piece.toString(16).toUpperCase().padStart(2, "0")}>`
    : piece.replaceAll(" ", "▁");

const lines = Object.values(LINES);
const ofKind = (kind, texts) => texts.map((text) => [text, KINDS[kind]]);
const kinds = new Map([
  ...ofKind("unknown", ["<unk>"]),
  ...ofKind("control", ["<s>", "<|im_start|>", END]),
  ...ofKind("matchedWhole", [...lines.flatMap(({ cue }) => cue ?? []), ...SYNONYMS.flat()]),
  // Pairs of letters halve the prompt, which still takes about twice the tokens that the runtime expects.
  ...ofKind("normal", LETTERS.flatMap((first) => [first, ...LETTERS.map((next) => first + next)]).map(spelt)),
  ...ofKind("normal", lines.flatMap(({ pieces }) => pieces).map(spelt)),
  ...ofKind("byte", [...Array(256).keys()].map(spelt)),
]);

export const TOKENS = [...kinds.keys()];
export const idOf = (piece) => TOKENS.indexOf(kinds.has(piece) ? piece : spelt(piece));

export const TOKENIZER = {
  "tokenizer.ggml.model": ["string", "llama"],
  "tokenizer.ggml.tokens": ["string", TOKENS],
  "tokenizer.ggml.scores": ["float32", TOKENS.map(() => 0)],
  "tokenizer.ggml.token_type": ["int32", [...kinds.values()]],
  "tokenizer.ggml.unknown_token_id": ["uint32", idOf("<unk>")],
  "tokenizer.ggml.bos_token_id": ["uint32", idOf("<s>")],
  "tokenizer.ggml.eos_token_id": ["uint32", idOf(END)],
  "tokenizer.ggml.add_space_prefix": ["bool", false],
};
