import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { NOTICES } from "./catalogue.js";
import { koreanError, koreanNotice } from "./index.js";

it.each([
  ["a/b is busy. Trying again in 30 s.", "a/b 모델이 바빠서 30초 뒤에 다시 시도해요."],
  ["Changed, but cannot be undone: a.md, $&{files}.", "바뀌었지만 되돌릴 수 없는 파일: a.md, $&{files}"],
  ["The model sent an empty reply. Twice.", undefined],
  ["Anything else", undefined],
])("translates %j", (text, korean) => {
  expect(koreanNotice(text)).toBe(korean);
});

it("has Korean for any code", () => {
  expect(koreanError("model_auth")).toContain("API 키");
  expect(koreanError("pin_not_found")).toContain("찾을 수 없어요");
  expect(koreanError("constructor")).toBe("요청을 처리하지 못했어요.");
});

it("holds only sentences that the product still says", () => {
  const root = join(import.meta.dirname, "../../../..");
  const folders = [
    ...readdirSync(join(root, "packages")).map((name) => `packages/${name}/src`),
    "apps/gateway/src",
  ];
  const source = folders
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((name) => join(root, folder, name)),
    )
    .filter((path) => path.endsWith(".ts") && !/\.test\.ts$|catalogue\.ts$/.test(path))
    .map((path) => readFileSync(path, "utf8").replaceAll("\\`", "`"))
    .join("\n");
  const pieces = Object.values(NOTICES).flatMap(([english]) => english.split(/\{\w+\}/));
  expect(pieces.filter((piece) => !source.includes(piece))).toEqual([]);
});
