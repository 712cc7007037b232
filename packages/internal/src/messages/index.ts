export { koreanError, koreanNotice } from "./translate.js";
export { isKoreanLocale, type Wording, wordingFor } from "./wording.js";
