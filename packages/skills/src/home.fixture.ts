import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export function skillText(name: string, header = "", body = "Do it.") {
  return `---\nname: ${name}\ndescription: About ${name}\n${header && `${header}\n`}---\n${body}\n`;
}

/** A temporary home that holds `files`, with the options of an agent whose workspace is `ws`. */
export function makeHome(files: Record<string, string> = {}) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "skills-")));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const at = (path: string) => join(home, path);
  const write = (path: string, text: string | Uint8Array) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), text);
  };
  for (const [path, text] of Object.entries(files)) write(path, text);
  const options = {
    home,
    workspace: at("ws"),
    agentDir: at("agent"),
    managedDir: at("state/skills"),
    bundledDir: at("bundled"),
    env: {},
  };
  return { home, at, write, options };
}
