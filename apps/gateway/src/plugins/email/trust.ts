type Headers = readonly { key: string; line: string }[];

const valuesOf = (headers: Headers, name: string): string[] =>
  headers.flatMap(({ key, line }) =>
    key === name
      ? line
          .slice(line.indexOf(":") + 1)
          .replace(/\s+/g, " ")
          .trim()
          .toLowerCase()
      : [],
  );

/**
 * Whether the receiving server found that the mail comes from its sender's domain (RFC 8601). A server puts its result
 * on top, so any further one under its name came with the mail.
 */
export function isAuthentic(headers: Headers, from: string, authservId: string): boolean {
  if (valuesOf(headers, "from").length !== 1) return false;
  const [, ...results] =
    valuesOf(headers, "authentication-results")
      .map((value) =>
        withoutComments(value)
          .split(";")
          .map((part) => part.trim().split(/\s+/)),
      )
      .find(([name]) => name?.[0] === authservId.toLowerCase()) ?? [];
  const domainOf = (text: string): string => text.slice(text.lastIndexOf("@") + 1);
  const passes = (method: string, ...properties: string[]): boolean =>
    results.some(
      ([verdict, ...words]) =>
        verdict === `${method}=pass` &&
        words.some((word) =>
          properties.some(
            (name) => word.startsWith(`${name}=`) && domainOf(word.slice(name.length + 1)) === domainOf(from),
          ),
        ),
    );
  if (results.some(([verdict]) => verdict === "dmarc=fail")) return false;
  return (
    passes("dmarc", "header.from") || passes("dkim", "header.d", "header.i") || passes("spf", "smtp.mailfrom")
  );
}

/** Comments and quoted strings repeat what the sender chose, which may be made to look like a result. */
function withoutComments(value: string): string {
  let depth = 0;
  let kept = "";
  for (let at = 0, quoted: string | undefined; at < value.length; at++) {
    const char = value.charAt(at);
    if (char === "\\") at++;
    else if (quoted !== undefined) {
      if (char === '"') kept += /^[\w.@+-]*$/.test(quoted) ? quoted : "_";
      quoted = char === '"' ? undefined : quoted + char;
    } else if (char === "(") depth++;
    else if (char === ")") depth = Math.max(depth - 1, 0);
    else if (depth === 0 && char === '"') quoted = "";
    else if (depth === 0) kept += char;
  }
  return kept;
}

/** Auto-replies, bounces and lists (RFC 3834). Answering one could start a loop. */
export function isAutomatic(headers: Headers, from: string): boolean {
  const has = (name: string, pattern: RegExp): boolean =>
    valuesOf(headers, name).some((value) => pattern.test(value));
  return (
    has("auto-submitted", /^(?!no\b)/) ||
    has("precedence", /bulk|list|junk|auto/) ||
    has("return-path", /^<\s*>$/) ||
    has("content-type", /^multipart\/report/) ||
    headers.some(({ key }) => /^(list-(id|unsubscribe|post)|x-auto(reply|respond))$/.test(key)) ||
    /^(mailer-daemon|postmaster|no-?reply|do-?not-?reply)[@+]/.test(from)
  );
}
