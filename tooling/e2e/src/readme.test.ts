import { execFile, execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { homeWithModel } from "./support/setup.js";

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

it("runs the client in docs/gateway.md against a gateway", async () => {
  const { home } = await homeWithModel(() => "Hello there");
  const { ws, token } = await home.gateway();
  const [, code] = /```js\n(.*?)```/s.exec(
    readFileSync(new URL("../../../docs/gateway.md", import.meta.url), "utf8"),
  );
  const program = [
    `const token = ${JSON.stringify(token)};`,
    code.replace("ws://127.0.0.1:18789", ws).replace("console.log(event.message)", "finish(event.message)"),
    "function finish(message) { console.log(JSON.stringify(message)); gateway.close(); }",
  ].join("\n");
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", program], {
    cwd: new URL("..", import.meta.url),
  });
  expect(stdout).toContain("Hello there");
});
