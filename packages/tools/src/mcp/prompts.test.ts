import { expect, it } from "vitest";
import { argumentsOf } from "./prompts.js";

const prompt = { name: "review", arguments: [{ name: "lang", required: true }, { name: "code" }] };

it.each([
  ["파이썬", { lang: "파이썬" }],
  ['py print("a  b")\nx=1', { lang: "py", code: 'print("a  b")\nx=1' }],
  ['code="x = 1" "C sharp"', { lang: "C sharp", code: "x = 1" }],
])("reads %j", (typed, values) => expect(argumentsOf(prompt, typed)).toEqual(values));

it("says what a prompt takes when something is missing or left over", () => {
  for (const typed of ["", "lang=a code=b c"])
    expect(() => argumentsOf(prompt, typed)).toThrow("<lang> [code]");
});
