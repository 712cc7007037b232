import { stem } from "porter2";

const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー";
/** Each script is a run of its own, so `PostgreSQL로` is two. */
const RUNS = new RegExp(
  `(\\p{sc=Hangul}+)|([${UNSPACED}]+)|\\p{N}+|(?:(?![\\p{sc=Hangul}${UNSPACED}])[\\p{L}\\p{M}])+`,
  "gu",
);
const PARTICLE = /(?<=.)(?:에서|에게|으로|부터|까지|[은는이가을를의에로와과도만])$/;
const FUNCTION_WORDS = new Set(
  `a an the of to in on at for with by from as and or is are was were be been do does did has have had it its this
  that what which who when where why how i you he she they we his her their my s t would about`.split(/\s+/),
);
/** The weight of a query's term that is probably grammar. */
const WEAK = 0.2;

const runsOf = (text: string): Iterable<RegExpMatchArray> =>
  text.normalize("NFKC").toLowerCase().matchAll(RUNS);

function pairsOf(run: string): string[] {
  const letters = [...run];
  return letters.slice(1).map((letter, index) => letters[index] + letter);
}

/** Pairs of letters need no dictionary, and survive particles, endings and missing spaces. */
export function termsOf(text: string): string[] {
  return [...runsOf(text)].flatMap(([run, hangul, unspaced]) => {
    // The first syllable lets a word of one syllable be found under its particle.
    if (hangul) return [run.charAt(0), ...pairsOf(run)];
    return unspaced ? [...run, ...pairsOf(run)] : stem(run);
  });
}

/** A query's terms, with their weights. */
export function queryTerms(query: string): Map<string, number> {
  const weights = new Map<string, number>();
  const add = (terms: string[], weight: number): void => {
    for (const term of terms) weights.set(term, Math.max(weight, weights.get(term) ?? 0));
  };
  for (const [run, hangul, unspaced] of runsOf(query)) {
    if (hangul) {
      const base = run.replace(PARTICLE, "");
      add(pairsOf(run), 0.5);
      add(base.length === 1 ? [base] : pairsOf(base), 1);
    } else if (unspaced) {
      add(pairsOf(run), 1);
      add(run.length === 1 ? [run] : (run.match(/\p{sc=Han}/gu) ?? []), WEAK);
    } else add([stem(run)], FUNCTION_WORDS.has(run) ? WEAK : 1);
  }
  return weights;
}
