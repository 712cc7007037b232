const STYLES = ["b", "strong", "i", "em", "u", "ins", "s", "strike", "del", "tg-spoiler"];
const OTHERS = ["a", "code", "pre", "blockquote"];
const ENTITIES = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"' };

/** Reads Telegram HTML by the documented rules, taken at their strictest. Throws on anything else. */
export function plainTextOf(html: string): string {
  if (/\p{Surrogate}/u.test(html)) throw new Error("not UTF-8");
  const open = [];
  const text = html.replace(/<(\/?)([\w-]+)(?: \w+="[^"<>]*")*>|&\w+;|[<>&]/g, (found, closing, name) => {
    if (!name) return ENTITIES[found] ?? fail(`unescaped ${found}`);
    if (closing) return open.pop() === name ? "" : fail(`unmatched ${found}`);
    if (![...STYLES, ...OTHERS].includes(name)) fail(`unsupported ${found}`);
    if (name === "a" && !/href="(https?|tg):\/\//i.test(found)) fail("bad link");
    const isCode = (tag) => tag === "code" || tag === "pre";
    const clashes = (outer) =>
      isCode(outer) || isCode(name) || (OTHERS.includes(outer) && OTHERS.includes(name));
    if (!(name === "code" && open.join() === "pre") && open.some(clashes)) fail(`${name} inside ${open}`);
    open.push(name);
    return "";
  });
  return open.length > 0 ? fail(`unclosed ${open}`) : text;
}

function fail(reason: string): never {
  throw new Error(reason);
}
