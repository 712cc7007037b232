import type { Replayed } from "@openclaw/core";
import { foldName } from "@openclaw/internal";
import * as z from "zod";

const LANGUAGES = ["ko", "en", "ja", "zh"] as const;
type Language = (typeof LANGUAGES)[number];

const word = z.union([z.string().min(1), z.number().transform(String)]);
const words = z.union([z.array(word), word.transform((one) => [one])]).optional();

export const expectationsSchema = z.strictObject({
  calls: words,
  neverCalls: words,
  contains: words,
  lacks: words,
  language: z.string().toLowerCase().pipe(z.enum(LANGUAGES)).optional(),
});

export type Expectations = z.infer<typeof expectationsSchema>;

/** What is wrong with a turn, in a phrase each. */
export function unmet(expected: Expectations, { text, calls, error }: Replayed): string[] {
  const says = (words: string): boolean => foldName(text).includes(foldName(words));
  const called = (name: string): boolean => calls.some(({ tool }) => foldName(tool) === foldName(name));
  const { calls: wanted = [], neverCalls = [], contains = [], lacks = [], language } = expected;
  return [
    ...(error ? [`the turn failed: ${error.message}`] : []),
    ...wanted.filter((name) => !called(name)).map((name) => `did not call ${name}`),
    ...neverCalls.filter(called).map((name) => `called ${name}`),
    ...contains.filter((words) => !says(words)).map((words) => `did not say "${words}"`),
    ...lacks.filter(says).map((words) => `said "${words}"`),
    ...(language && languageOf(text) !== language ? [`did not answer in ${language}`] : []),
  ];
}

/** Goes by script, so `en` is any language in Latin letters. Code and addresses do not count. */
export function languageOf(text: string): Language | undefined {
  const prose = text.normalize().replace(/```.*?```|`[^`\n]*`|https?:\S+/gs, " ");
  const count = (pattern: RegExp): number => prose.match(pattern)?.length ?? 0;
  const [kana, han] = [count(/[\p{sc=Hiragana}\p{sc=Katakana}]/gu), count(/\p{sc=Han}/gu)];
  // Roughly in words. Korean borrows English terms freely, and English hardly ever borrows Korean ones.
  const scores: [Language, number][] = [
    ["ko", count(/\p{sc=Hangul}+/gu) * 2],
    ["en", count(/\p{sc=Latin}+/gu)],
    [kana > 0 ? "ja" : "zh", (kana + han) / 2],
  ];
  const [language, score = 0] = scores.sort((a, b) => b[1] - a[1])[0] ?? [];
  return score > 0 ? language : undefined;
}
