import { expect, it } from "vitest";
import { outdatesOthers, withoutOutdated } from "./outdated.js";

const result = (text, details) => ({ type: "tool_result", content: [{ type: "text", text }], details });

it.each([
  [3, "kept 0 1 2", false],
  [4, "kept - - - 3", true],
  [6, "kept - - - 3 4 5", false],
  [7, "kept - - - - - - 6", true],
])("of %i views, sends %s", (count, sent, isDrop) => {
  const views = Array.from({ length: count }, (_, at) => result(String(at), { outdatedAs: "-" }));
  const history = [result("kept"), ...views];
  expect(
    withoutOutdated(history)
      .map(({ content }) => content[0].text)
      .join(" "),
  ).toBe(sent);
  expect(outdatesOthers(history)).toBe(isDrop);
});
