import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { memoryRecords } from "@openclaw/core/testing";
import { onTestFinished } from "vitest";
import { Recorder } from "./index.js";

export function setup(files = {}, options = {}) {
  const dir = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "changes-")));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  const workspace = join(dir, "workspace");
  const collections = {};
  const records = (name) => (collections[name] ??= memoryRecords());
  const recorder = new Recorder({ workspace, records, cacheDir: join(dir, "cache"), ...options });
  const put = (name, text) => {
    fs.mkdirSync(dirname(join(workspace, name)), { recursive: true });
    fs.writeFileSync(join(workspace, name), text);
  };
  fs.mkdirSync(workspace);
  for (const entry of Object.entries(files)) put(...entry);
  const by = (id) => ({ id, kind: "turn", text: `input of ${id}` });
  return {
    ...{ dir, workspace, recorder, records, put, by },
    get: (name) =>
      fs.existsSync(join(workspace, name)) ? fs.readFileSync(join(workspace, name), "utf8") : undefined,
    write: (id, name, text) => recorder.around(join(workspace, name), by(id), async () => put(name, text)),
    async run(id, command) {
      const end = await recorder.watch(by(id));
      execFileSync("sh", ["-c", command], { cwd: workspace });
      return end();
    },
  };
}
