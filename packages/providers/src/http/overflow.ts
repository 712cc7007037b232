const ENGLISH =
  /context.(length|window|size|limit)|(prompt|input|conversation|context) (is )?too (long|large)|request_too_large|maximum (prompt|model) length|exceeds the maximum number of tokens|reduce the length|exceeded model token limit|(prompt|input) (length )?exceeds (the )?max|range of input length|too many (input|prompt) tokens/i;

/** By language: words for what was sent, and words for too much of it. A complaint needs one of each, close together. */
const LANGUAGES = {
  chinese: ["上下文|[输輸]入|提示[词詞]|[对對][话話]|消息|prompt", "[过過太超][长長]|超[过過出限]"],
  japanese: ["コンテキスト|入力|プロンプト|会話", "長すぎ|超え|超過"],
  korean: ["[컨콘]텍스트|문맥|입력|프롬프트|대화", "너무 [길깁긴]|초과"],
  spanish: ["contexto|entrada|prompt", "demasiado larg|excede|supera"],
  portuguese: ["contexto|entrada|prompt", "(?:muito|demasiado) long|ultrapassa"],
  french: ["contexte|entrée|prompt", "trop long|dépass"],
  german: ["kontext|eingabe|prompt", "zu lang|überschr"],
  russian: ["контекст|промпт|запрос", "слишком длин|превыш"],
};

/** These can be over a limit too, and no summary would help. */
const OTHER_LIMITS = /temperature|top_p|image|[图圖][片像]|画像|이미지|Bild|изображени|[频頻]率/i;

/** Whether a server's complaint says that the request does not fit the model's window. */
export function saysTooLong(complaint: string): boolean {
  if (ENGLISH.test(complaint)) return true;
  if (OTHER_LIMITS.test(complaint)) return false;
  return Object.values(LANGUAGES).some(([sent, excess]) =>
    new RegExp(`(${sent}).{0,40}(${excess})|(${excess}).{0,40}(${sent})`, "i").test(complaint),
  );
}
