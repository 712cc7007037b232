// Text boxes, charts and diagrams are written the same way in all three kinds of Office file.
import type { Element } from "@xmldom/xmldom";
import { children, type Members, type Relation, within, xmlOf } from "./archive.js";
import { blocks, table } from "./markdown.js";

export function textOf(element: Element): string {
  if (element.localName === "t") return element.textContent ?? "";
  if (element.localName === "br") return "\n";
  if (element.localName === "tab") return " ";
  return element.localName === "Fallback" ? "" : children(element).map(textOf).join("");
}

export function paragraphsOf(element: Element | undefined): string {
  return within(element, "p")
    .map((paragraph) => textOf(paragraph).trim())
    .filter(Boolean)
    .join("\n");
}

/** The charts and diagrams among some relations. */
export function figuresOf(members: Members, relations: readonly Relation[]): string[] {
  return relations.flatMap(({ kind, target }) => {
    if (kind === "chart") return chartOf(xmlOf(members, target));
    return kind === "diagramData" ? `[Diagram]\n${paragraphsOf(xmlOf(members, target))}` : [];
  });
}

function chartOf(chart: Element | undefined): string {
  const rows = new Map<string, string[]>();
  const head = [""];
  for (const [column, series] of within(chart, "ser").entries()) {
    const part = (...names: string[]): Element | undefined =>
      names.flatMap((name) => children(series, name))[0];
    head.push(within(part("tx"), "v")[0]?.textContent ?? "");
    for (const [at, source] of [
      [0, part("cat", "xVal")],
      [column + 1, part("val", "yVal")],
    ] as const) {
      for (const point of within(source, "pt")) {
        const index = point.getAttribute("idx") ?? "";
        const row = rows.get(index) ?? [];
        row[at] ??= point.textContent?.trim() ?? "";
        rows.set(index, row);
      }
    }
  }
  const titles = within(chart, "title").map(paragraphsOf).filter(Boolean).join(", ");
  return blocks([
    titles ? `[Chart: ${titles}]` : "[Chart]",
    rows.size > 0 ? table([head, ...rows.values()]) : "",
  ]);
}
