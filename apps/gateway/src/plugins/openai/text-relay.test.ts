import { expect, it } from "vitest";
import { textRelay } from "./text-relay.js";

const delta = (text) => ({ type: "delta", kind: "text", text, remote: true });
const HOLE = "hole";

it.each([
  ["nothing was lost", [delta("가"), delta("나다")], "가나다"],
  ["the middle was lost", [delta("가"), HOLE, delta("다")], "가나다"],
  ["everything was lost", [HOLE], "가나다"],
  ["the hole came after the end", [delta("가나다"), HOLE], "가나다"],
  [
    "another gateway began again",
    [delta("하나"), HOLE, { type: "retract" }, delta("가나다")],
    "하나\n\n가나다",
  ],
])("streams the whole reply once when %s", (_, events, expected) => {
  const sent = [];
  const relay = textRelay((text) => sent.push(text));
  for (const event of events) event === HOLE ? relay.doubt() : relay.hear(event);
  relay.finish("가나다");
  expect(sent.join("")).toBe(expected);
});
