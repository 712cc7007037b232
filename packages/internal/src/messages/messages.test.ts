import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { NOTICES } from "./catalogue.js";
import { isKoreanLocale, koreanError, koreanNotice, wordingFor } from "./index.js";
import { HELP, REPLIES } from "./replies.js";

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

it("keeps the English particulars, and what is being approved", () => {
  const { error, notice, question, reply } = wordingFor(true);
  expect(error("model_auth", "401 from a/b")).toBe(`${koreanError("model_auth")} (401 from a/b)`);
  expect(error("aborted", "Stopped.")).toBe("중지했어요.");
  expect(notice('The job "a" failed: no disk')).toBe('"a" 예약이 실패했어요. (The job "a" failed: no disk)');
  expect(question("Run this command in the sandbox?\nDeny")).toBe("이 명령을 샌드박스에서 실행할까요?\nDeny");
  expect(reply("/pins - List pinned rules\n/mine - Mine")).toBe("/pins - 고정한 규칙 보기\n/mine - Mine");
  expect(wordingFor(false).error("model_auth", "401")).toBe("401");
});

it("reads the locale as other programs do", () => {
  const locales = [{ LANG: "ko_KR.UTF-8" }, { LANG: "ko_KR", LC_ALL: "C" }, { LANG: "kok_IN" }];
  expect(locales.map(isKoreanLocale)).toEqual([true, false, false]);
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
    .filter((path) => path.endsWith(".ts") && !/\.test\.ts$|messages.\w+\.ts$/.test(path))
    .map((path) => readFileSync(path, "utf8").replaceAll("\\`", "`"))
    .join("\n");
  const pieces = [NOTICES, REPLIES, HELP]
    .flatMap(Object.values)
    .flatMap(([english]) => english.split(/\{\w*\}/));
  expect(pieces.filter((piece) => !source.includes(piece))).toEqual([]);
});
