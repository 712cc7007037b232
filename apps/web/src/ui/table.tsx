import type { ComponentChildren, VNode } from "preact";
import { Empty } from "./states.js";

export interface Column<Row> {
  title: string;
  cell(row: Row): ComponentChildren;
  numeric?: boolean;
  /** On a phone its cells go without the title, as buttons do. */
  bare?: boolean;
}

/** On a phone each row becomes a card, headed by its first column. */
export function Table<Row>({
  rows,
  columns,
  empty,
}: {
  rows: readonly Row[];
  columns: Column<Row>[];
  empty: string;
}): VNode {
  if (rows.length === 0) return <Empty>{empty}</Empty>;
  return (
    <table class="rows">
      <thead>
        <tr>
          {columns.map(({ title, numeric }) => (
            <th key={title} class={numeric ? "numeric" : ""}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {columns.map(({ title, cell, numeric, bare }) => (
              <td key={title} data-title={bare ? "" : title} class={numeric ? "numeric" : ""}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
