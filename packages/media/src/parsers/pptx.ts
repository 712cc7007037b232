import type { Element } from "@xmldom/xmldom";
import type { Parsed } from "../job.js";
import {
  children,
  type Members,
  mainPartOf,
  type Relation,
  relationsOf,
  unpack,
  within,
  xmlOf,
} from "./archive.js";
import { figuresOf, paragraphsOf, textOf } from "./drawings.js";
import { blocks, table } from "./markdown.js";
import { Unreadable } from "./unreadable.js";

export async function parse(bytes: Buffer): Promise<Parsed> {
  const members = unpack(bytes);
  const main = mainPartOf(members);
  const paths = new Map(relationsOf(members, main).map(({ id, target }) => [id, target]));
  // The order of slides is the presentation's, whatever their files are called.
  const slides = children(within(xmlOf(members, main), "sldIdLst")[0]).map((slide, index) =>
    slideOf(members, paths.get(slide.getAttribute("r:id") ?? "") ?? "", index + 1),
  );
  return { text: blocks(slides), images: [] };
}

function slideOf(members: Members, path: string, number: number): string {
  const slide = xmlOf(members, path);
  if (!slide) throw new Unreadable("damaged");
  const relations = relationsOf(members, path);
  const related = (wanted: string): Element[] =>
    relations.flatMap(({ kind, target }) => (kind === wanted && xmlOf(members, target)) || []);
  const notes = related("notesSlide")
    .flatMap((part) => within(part, "sp"))
    .filter((shape) => ["body", undefined].includes(roleOf(shape)))
    .map(paragraphsOf)
    .filter(Boolean);
  const comments = related("comments")
    .flatMap((part) => within(part, "cm"))
    .map((comment) => within(comment, "text")[0]?.textContent ?? paragraphsOf(comment));
  return blocks([
    `[Slide ${number}${slide.getAttribute("show") === "0" ? ", hidden" : ""}]`,
    ...children(within(slide, "spTree")[0]).flatMap((shape) => shapeOf(shape, relations)),
    ...figuresOf(members, relations),
    ...notes.map((text) => `Notes: ${text}`),
    ...comments.map((text) => `Comment: ${text}`),
  ]);
}

function roleOf(shape: Element): string | undefined {
  const [placeholder] = within(shape, "ph");
  return placeholder && (placeholder.getAttribute("type") || "body");
}

function shapeOf(shape: Element, relations: Relation[]): string[] {
  const inner = (parent: Element | undefined): string[] =>
    children(parent).flatMap((one) => shapeOf(one, relations));
  if (shape.localName === "grpSp") return inner(shape);
  if (shape.localName === "AlternateContent") return inner(children(shape)[0]);
  const rows = within(shape, "tr");
  if (rows.length > 0) return [table(rows.map((row) => children(row, "tc").map(paragraphsOf)))];
  if (shape.localName === "pic") {
    const description = within(shape, "cNvPr")[0]?.getAttribute("descr");
    return [description ? `[Picture: ${description}]` : "[Picture]"];
  }
  const role = roleOf(shape);
  const title = /title/i.test(role ?? "") && role !== "subTitle" && paragraphsOf(shape).replaceAll("\n", " ");
  if (title) return [`## ${title}`];
  const lines = within(shape, "p").map((paragraph) => lineOf(paragraph, role === "body", relations));
  return [lines.filter(Boolean).join("\n")];
}

function lineOf(paragraph: Element, isOutline: boolean, relations: Relation[]): string {
  const has = (name: string): boolean => within(paragraph, name).length > 0;
  const text = children(paragraph)
    .map((run) => {
      const link = within(run, "hlinkClick")[0]?.getAttribute("r:id");
      const address = relations.find(({ id, kind }) => id === link && kind === "hyperlink")?.target;
      return address && textOf(run) ? `[${textOf(run)}](${address})` : textOf(run);
    })
    .join("")
    .trim();
  const isItem = has("buChar") || has("buAutoNum") || (isOutline && !has("buNone"));
  const level = Math.min(Number(children(paragraph, "pPr")[0]?.getAttribute("lvl")) || 0, 8);
  return text && isItem ? `${"  ".repeat(level)}- ${text}` : text;
}
