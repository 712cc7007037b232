// A one-layer Llama whose weights are set by this code instead of by training.
import { gguf } from "./gguf.js";
import { LINES, SYNONYMS } from "./script.js";
import { JINJA_TEMPLATE } from "./templates.js";
import { END, idOf, TOKENIZER, TOKENS } from "./vocabulary.js";

const WIDTH = 64;
const HEAD = 32;
/** Every token has the first dimension, and either the second or one of its own. */
const [ALWAYS, PLAIN] = [0, 1];
/** What normalising makes of each of a token's two ones. */
const NORMALISED = Math.sqrt(WIDTH / 2);
/** Far enough apart that no sampling setting changes the choice. */
const LOGITS = { greeting: 20, cuedLine: 40, nextPiece: 60 };

/**
 * The one attention head finds the cue of the highest rank, and votes for the first piece of its line.
 * Each piece then votes more strongly for the next.
 */
export function chatModel() {
  const tensors = blankTensors();
  const set = (name, row, column, value) => tensors[`${name}.weight`].set(row, column, value);
  let used = PLAIN;
  const ownDimension = (piece) => {
    set("token_embd", idOf(piece), PLAIN, 0);
    set("token_embd", idOf(piece), ++used, 1);
    return used;
  };
  for (const id of TOKENS.keys()) for (const column of [ALWAYS, PLAIN]) set("token_embd", id, column, 1);
  // Position hardly turns the head's last dimension, so a cue counts the same wherever it stands.
  set("blk.0.attn_q", HEAD - 1, ALWAYS, 1);

  for (const [rank, { cue, pieces, repeats }] of Object.values(LINES).entries()) {
    if (cue) {
      const [seen, chosen] = [ownDimension(cue), ++used];
      set("blk.0.attn_k", HEAD - 1, seen, 4 * rank);
      set("blk.0.attn_v", rank, seen, 1 / NORMALISED);
      set("blk.0.attn_output", chosen, rank, 1);
      set("output", idOf(pieces[0]), chosen, LOGITS.cuedLine);
    } else set("output", idOf(pieces[0]), ALWAYS, LOGITS.greeting);
    for (const [at, piece] of pieces.entries()) {
      const next = pieces[at + 1] ?? (repeats ? pieces[0] : END);
      set("output", idOf(next), ownDimension(piece), LOGITS.nextPiece);
    }
  }
  return gguf({ ...METADATA, "tokenizer.chat_template": ["string", JINJA_TEMPLATE] }, tensors);
}

/** A text's embedding is the mean of its tokens'. */
export function embeddingModel() {
  const tensors = blankTensors();
  const { set } = tensors["token_embd.weight"];
  set(idOf("<s>"), ALWAYS, 1e-4);
  for (const [group, words] of SYNONYMS.entries()) for (const word of words) set(idOf(word), group + 1, 1);
  return gguf({ ...METADATA, "llama.pooling_type": ["uint32", 1] }, tensors);
}

const METADATA = {
  "general.architecture": ["string", "llama"],
  "general.file_type": ["uint32", 0],
  "llama.context_length": ["uint32", 32_768],
  "llama.block_count": ["uint32", 1],
  "llama.embedding_length": ["uint32", WIDTH],
  "llama.feed_forward_length": ["uint32", HEAD],
  "llama.attention.head_count": ["uint32", 1],
  "llama.attention.head_count_kv": ["uint32", 1],
  "llama.attention.key_length": ["uint32", HEAD],
  "llama.attention.value_length": ["uint32", HEAD],
  "llama.attention.layer_norm_rms_epsilon": ["float32", 1e-5],
  "llama.rope.dimension_count": ["uint32", HEAD],
  "llama.rope.freq_base": ["float32", 1e12],
  ...TOKENIZER,
};

function blankTensors() {
  const norm = () => ({ shape: [WIDTH], values: new Float32Array(WIDTH).fill(1) });
  const matrix = (rows, columns) => {
    const values = new Float32Array(rows * columns);
    const set = (row, column, value) => values.set([value], row * columns + column);
    return { shape: [columns, rows], values, set };
  };
  return {
    "token_embd.weight": matrix(TOKENS.length, WIDTH),
    "blk.0.attn_norm.weight": norm(),
    "blk.0.attn_q.weight": matrix(HEAD, WIDTH),
    "blk.0.attn_k.weight": matrix(HEAD, WIDTH),
    "blk.0.attn_v.weight": matrix(HEAD, WIDTH),
    "blk.0.attn_output.weight": matrix(WIDTH, HEAD),
    "blk.0.ffn_norm.weight": norm(),
    "blk.0.ffn_gate.weight": matrix(HEAD, WIDTH),
    "blk.0.ffn_up.weight": matrix(HEAD, WIDTH),
    "blk.0.ffn_down.weight": matrix(WIDTH, HEAD),
    "output_norm.weight": norm(),
    "output.weight": matrix(TOKENS.length, WIDTH),
  };
}
