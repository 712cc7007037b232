import { expect, it } from "vitest";
import { toHtml } from "./to-html.js";

it.each([
  ["3~4일이나 5~6일", "3~4일이나 5~6일"],
  ["~~gone~~", "<del>gone</del>"],
  ["**회의(월)**는 **취소**", "<strong>회의(월)</strong>는 <strong>취소</strong>"],
  ["Use <code> and <b x>", "Use &lt;code&gt; and &lt;b x&gt;"],
  ["<script>\n1", "&lt;script&gt;<br>1"],
])("renders %j", (source, html) => {
  expect(toHtml(source)).toBe(`<p>${html}</p>\n`);
});

it.each(["- [ ] a\n- [x] b", "- [ ] a\n\n- [x] b"])("shows the boxes of %j as text", (source) => {
  expect(toHtml(source)).toMatch(/>☐ a<.*>☑ b</s);
});
