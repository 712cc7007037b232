import { isKoreanLocale, type Wording, wordingFor } from "@openclaw/internal/messages";

/** The product's own sentences, in the language of this terminal. */
export function wording(): Wording {
  return wordingFor(isKoreanLocale(process.env));
}
