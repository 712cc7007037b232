import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { BIN } from "./support/home.js";
import { newHome } from "./support/setup.js";

it("completes commands, flags and their values in bash, and creates no state", () => {
  const home = newHome();
  const cases = {
    sess: "sessions",
    "--profile agent sessions ve": "verify",
    "agent -m sessions --sess": "--session-id --session-key",
    "agent --verbose ''": "on off",
    "agent --message-file ''": "",
  };
  const script = [
    `openclaw() { "$NODE" "$BIN" "$@"; }`,
    "source <(openclaw completion bash)",
    `tab() { COMP_WORDS=(openclaw "$@"); COMP_CWORD=$#; _openclaw; echo "\${COMPREPLY[@]}"; }`,
    ...Object.keys(cases).map((typed) => `tab ${typed}`),
  ].join("\n");
  const env = { ...home.env, NODE: process.execPath, BIN };
  expect(execFileSync("bash", ["-c", script], { env, encoding: "utf8" }).split("\n")).toEqual([
    ...Object.values(cases),
    "",
  ]);
  expect(home.exists()).toBe(false);
});
