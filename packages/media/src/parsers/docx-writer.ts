import { blocks, page, table } from "./markdown.js";

/** A node of mammoth's tree, which has no published types. */
interface WordNode {
  type: string;
  children?: WordNode[];
  value?: string;
  href?: string;
  altText?: string;
  checked?: boolean;
  breakType?: string;
  isStrikethrough?: boolean;
  styleId?: string | null;
  styleName?: string | null;
  numbering?: { isOrdered: boolean; level: string } | null;
  colSpan?: number;
  rowSpan?: number;
}

export interface WordDocument {
  children: WordNode[];
  notes: { resolve(reference: WordNode): { body: WordNode[] } | null };
  comments: { body: WordNode[]; authorName?: string | null }[];
}

const NEW_PAGE = "\f";

/** Writes a Word document as Markdown. */
export class WordWriter {
  readonly #document: WordDocument;
  readonly #notes: WordNode[][] = [];
  /** By level, how far the current list has got. */
  readonly #counts: number[] = [];

  constructor(document: WordDocument) {
    this.#document = document;
  }

  write(): string {
    const pages = this.#blocks(this.#document.children).split(NEW_PAGE);
    return blocks([
      ...pages.map((text, index) => page(index + 1, text)),
      ...this.#notes.map((body, index) => `[^${index + 1}]: ${this.#blocks(body).trim()}`),
      ...this.#document.comments.map(
        ({ body, authorName }) => `Comment${authorName ? ` by ${authorName}` : ""}: ${this.#blocks(body)}`,
      ),
    ]);
  }

  #blocks(nodes: WordNode[] = []): string {
    return nodes
      .map((node) => this.#node(node))
      .filter(Boolean)
      .join("\n\n");
  }

  #node(node: WordNode): string {
    if (node.type === "table") return this.#table(node);
    const inner = (node.children ?? []).map((child) => this.#node(child)).join("");
    switch (node.type) {
      case "text":
        return node.value ?? "";
      case "tab":
        return "\t";
      case "break":
        return node.breakType === "page" ? NEW_PAGE : "\n";
      case "checkbox":
        return node.checked ? "[x]" : "[ ]";
      case "image":
        return node.altText ? `[Picture: ${node.altText}]` : "[Picture]";
      case "hyperlink":
        return node.href ? `[${inner}](${node.href})` : inner;
      case "run":
        return node.isStrikethrough && inner.trim() ? `~~${inner}~~` : inner;
      case "noteReference":
        return `[^${this.#notes.push(this.#document.notes.resolve(node)?.body ?? [])}]`;
      case "paragraph":
        return inner.trim() ? inner.replace(/^\f*/, (breaks) => breaks + this.#markOf(node)) : inner;
      default:
        return inner;
    }
  }

  #markOf({ styleName, styleId, numbering }: WordNode): string {
    const [heading, depth = "1"] = /^(?:heading ?(\d)|title)$/i.exec(styleName ?? styleId ?? "") ?? [];
    if (heading) this.#counts.length = 0;
    if (heading) return `${"#".repeat(Math.min(Number(depth), 6))} `;
    if (!numbering) return "";
    const level = Math.min(Number(numbering.level) || 0, 8);
    this.#counts.length = level + 1;
    this.#counts[level] = numbering.isOrdered ? (this.#counts[level] ?? 0) + 1 : 0;
    return `${"   ".repeat(level)}${numbering.isOrdered ? `${this.#counts[level]}.` : "-"} `;
  }

  /** A merged cell leaves empty ones behind, so that the others stay under their heads. */
  #table({ children = [] }: WordNode): string {
    const rows = children.filter(({ type }) => type === "tableRow");
    const grid = rows.map((): string[] => []);
    let breaks = 0;
    for (const [top, row] of rows.entries()) {
      let left = 0;
      let most = 0;
      for (const { children: content, colSpan = 1, rowSpan = 1 } of row.children ?? []) {
        while (grid[top]?.[left] !== undefined) left++;
        const parts = this.#blocks(content).split(NEW_PAGE);
        most = Math.max(most, parts.length - 1);
        for (const [down, cells] of grid.slice(top, top + rowSpan).entries())
          for (let across = 0; across < colSpan; across++)
            cells[left + across] = down + across ? "" : parts.join("");
      }
      breaks += most;
    }
    return table(grid) + NEW_PAGE.repeat(breaks);
  }
}
