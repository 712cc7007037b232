import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { homeWithModel } from "./support/setup.js";

const folder = fileURLToPath(new URL("../published-clients", import.meta.url));
const node =
  process.env.NEWER_NODE ?? (Number.parseInt(process.versions.node, 10) >= 22 ? process.execPath : undefined);
const isSkipped = !process.env.CI && !(node && existsSync(`${folder}/node_modules`));
if (isSkipped) {
  console.warn(
    "Skipped the published clients. Run `npm install` in tooling/e2e/published-clients, and set NEWER_NODE to a Node 22 or later.",
  );
}

it.skipIf(isSkipped).each([3, 4])(
  "lets OpenClaw's published client chat on protocol %i, in frames that its schema accepts",
  async (protocol) => {
    const { home } = await homeWithModel(() => ({ text: ["네, ", "안녕하세요"] }));
    const { ws, token } = await home.gateway();
    const { stdout } = await promisify(execFile)(node, ["chat.js", ws, token, String(protocol)], {
      cwd: folder,
      env: home.env,
    });
    const checked = ["AgentEvent", "AgentsListResult", "ChatEvent", "EventFrame", "HelloOk"];
    expect(JSON.parse(stdout)).toEqual({ protocol, text: "네, 안녕하세요", checked, invalid: [] });
  },
);
