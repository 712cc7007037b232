import { strFromU8, strToU8 } from "fflate";
import mammoth from "mammoth";
import type { Parsed } from "../job.js";
import { type Members, mainPartOf, relationsOf, repack, unpack, xmlOf } from "./archive.js";
import { type WordDocument, WordWriter } from "./docx-writer.js";
import { figuresOf, paragraphsOf } from "./drawings.js";
import { blocks } from "./markdown.js";
import { Unreadable } from "./unreadable.js";

const PAGE_BREAK = '<w:br w:type="page"/>';
const WHERE_WORD_BROKE = "<w:lastRenderedPageBreak/>";

export async function parse(bytes: Buffer): Promise<Parsed> {
  const members = unpack(bytes);
  const main = mainPartOf(members);
  const relations = relationsOf(members, main);
  const margins = relations.flatMap(({ kind, target }) => {
    const text = ["header", "footer"].includes(kind) && paragraphsOf(xmlOf(members, target));
    return text ? `${kind === "header" ? "Header" : "Footer"}: ${text}` : [];
  });
  const body = new WordWriter(await documentOf({ ...members, [main]: prepared(members[main]) })).write();
  return { text: blocks([body, ...figuresOf(members, relations), ...new Set(margins)]), images: [] };
}

/** Rewrites what mammoth would drop as something that it keeps: where pages ended, equations, and moved text. */
function prepared(part: Uint8Array = new Uint8Array()): Uint8Array {
  const xml = strFromU8(part);
  // Word notes a typed break as well, so the two kinds must not both count.
  const paged = xml.includes(WHERE_WORD_BROKE)
    ? xml.replaceAll(PAGE_BREAK, "").replaceAll(WHERE_WORD_BROKE, PAGE_BREAK)
    : xml;
  return strToU8(
    paged
      .replace(/<\/?m:oMathPara(?: [^<>]*)?>/g, "")
      .replace(/<m:oMath[ >].*?<\/m:oMath>/gs, (math) => `<w:r><w:t>${linear(math)}</w:t></w:r>`)
      .replace(/(<\/?w:)moveTo(?=[ >])/g, "$1ins"),
  );
}

const MATH_MARKS: Record<string, string> = {
  "<m:num>": "(",
  "</m:num>": ")/",
  "<m:den>": "(",
  "</m:den>": ")",
  "<m:sup>": "^(",
  "</m:sup>": ")",
  "<m:sub>": "_(",
  "</m:sub>": ")",
  "<m:rad>": "√(",
  "</m:rad>": ")",
  "<m:d>": "(",
  "</m:d>": ")",
};

function linear(math: string): string {
  return math.replace(/<[^<>]*>\s*/g, (tag) => MATH_MARKS[tag.trim()] ?? "");
}

/** mammoth's own output is HTML, which has lost the pages. This takes the tree that it would make that from. */
async function documentOf(members: Members): Promise<WordDocument> {
  let tree: WordDocument | undefined;
  await mammoth.convertToHtml(
    { buffer: repack(members) },
    {
      transformDocument(document: WordDocument) {
        tree = document;
        return { ...document, children: [] };
      },
    },
  );
  if (!tree) throw new Unreadable("damaged");
  return tree;
}
