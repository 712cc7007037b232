import fc from "fast-check";
import { expect, it } from "vitest";
import { excerpt, outline } from "./outline.js";
import { Refs } from "./refs.js";

const TREE = `- generic [active] [ref=f1e1]:
  - heading "Shop" [level=1] [ref=f1e2]
  - list [ref=f1e3]:
    - listitem [ref=f1e4]:
      - 'link "It''s: [ref=e9]" [ref=f1e5] [cursor=pointer]':
        - /url: /a
  - generic [ref=f1e6] [cursor=pointer]: More
  - checkbox "동의" [checked] [ref=f1e7]`;

it("drops wrappers, and never gives a ref out twice", () => {
  const refs = new Refs();
  expect(outline(TREE, refs)).toBe(`heading "Shop" [ref=e1] [level=1]
list [ref=e2]
 link "It's: [ref=e9]" [ref=e3] -> /a
clickable [ref=e4]: More
checkbox "동의" [ref=e5] [checked]`);
  expect(refs.driverRef("e3")).toBe("f1e5");
  refs.clear();
  expect(outline(TREE, refs, true)).toMatch(/^link .* \[ref=e6\]/);
  expect(() => refs.driverRef("e3")).toThrow("Take a new snapshot");
});

it("pages any text without losing or splitting a character", () => {
  const texts = fc.string({ unit: fc.constantFrom("a", "\n", "한", "😀"), minLength: 1 });
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 9 }), (whole, maxChars) => {
      const pages = [excerpt(whole, { maxChars })];
      while (pages.at(-1).more)
        pages.push(excerpt(whole, { maxChars, offset: Number(/offset=(\d+)/.exec(pages.at(-1).more)[1]) }));
      expect(pages.map(({ text }) => text).join("")).toBe(whole);
      expect(pages.every(({ text }) => text.isWellFormed())).toBe(true);
    }),
    { seed: 1 },
  );
});
