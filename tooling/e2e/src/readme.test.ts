import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";

it.each(["README.md", "packages/core/README.md"])(
  "runs the example in %s against the built package",
  (name) => {
    const [, code] = /```ts\n(.*?)```/s.exec(
      readFileSync(new URL(`../../../${name}`, import.meta.url), "utf8"),
    );
    const check = "console.log(model.requests[1].messages.at(-1).content[0].text)";
    const output = execFileSync(process.execPath, ["--input-type=module"], {
      input: code + check,
      cwd: new URL("..", import.meta.url),
      encoding: "utf8",
    });
    expect(output).toBe("Clear and cold.\nSEOUL: clear, 3 °C\n");
  },
);
