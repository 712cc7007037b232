/** A string, closed or not; a comma before a closing bracket; or a bare word, with the colon that makes it a key. */
const TOKEN =
  /"[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\]*(?:\\.[^'\\]*)*'?|,(?=\s*[}\]])|(?<![\w.$])[a-z_$][\w$]*(\s*:)?/gis;
const PYTHON_WORDS = new Map([
  ["True", "true"],
  ["False", "false"],
  ["None", "null"],
]);

/**
 * Reads JSON as models miswrite it: fenced, with a trailing comma, bare keys, single quotes or raw line breaks.
 * Unlike the libraries for this, it completes nothing: half a command or half a file must stay an error.
 */
export function lenientJson(text: string): unknown {
  const unfenced = /^```(?:json)?(.*)```$/is.exec(text.trim())?.[1] ?? text;
  try {
    return JSON.parse(unfenced.replace(TOKEN, strictToken));
  } catch {
    return undefined;
  }
}

function strictToken(token: string, colon: string | undefined): string {
  if (token === ",") return "";
  if (colon) return `"${token.slice(0, -colon.length)}":`;
  if (!/^["']/.test(token)) return PYTHON_WORDS.get(token) ?? token;
  const quoted = token.startsWith("'")
    ? token.replace(/\\.|["']/gs, (part) => REQUOTED[part] ?? part)
    : token;
  return quoted.replace(/[\n\r\t]/g, (raw) => JSON.stringify(raw).slice(1, -1));
}

const REQUOTED: Record<string, string> = { "'": '"', '"': '\\"', "\\'": "'" };
