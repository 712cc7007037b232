const CODE = /^ *(`{3,}|~{3,})[\s\S]*?(?:^ *\1|(?![\s\S]))/gm;
const MEDIA = /^ *MEDIA: *([`"']?)([^<>\n]{1,1024}?)\1 *$/gm;
const LINK = /\]\((?:<([^<>\n]{1,1024})>|([^()\s]{1,1024}))/g;
const MAX_FILES = 50;

/** A reply in which each `MEDIA:` line outside code is a Markdown link. */
export function withMediaLinks(reply: string): string {
  const code = [...reply.matchAll(CODE)].map(({ index, 0: { length } }) => ({ index, length }));
  return reply.replace(MEDIA, (line, _quote, path: string, at: number) =>
    code.some(({ index, length }) => at >= index && at < index + length)
      ? line
      : `[${path.replace(/[\\[\]*_`]/g, "\\$&")}](<${path}>)`,
  );
}

/** The targets of a reply's attachments and links that may be files, as they are written. */
export function linkedFiles(reply: string): string[] {
  const targets = [...withMediaLinks(reply).replace(CODE, "").matchAll(LINK)].map(
    (link) => link[1] ?? link[2] ?? "",
  );
  return [...new Set(targets.filter((target) => !/^(https?:|mailto:|data:|#)/i.test(target)))].slice(
    0,
    MAX_FILES,
  );
}
