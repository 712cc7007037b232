// Usage: node tooling/scripts/new-package.js <name> "<one-line description>"
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./workspace.js";

const [name = "", description] = process.argv.slice(2);
const folder = join(root, "packages", name);
if (!/^[a-z][a-z-]*$/.test(name) || !description || existsSync(folder)) {
  console.error('Usage: node tooling/scripts/new-package.js <unused-name> "<description>"');
  process.exit(1);
}

const manifest = {
  name: `@openclaw/${name}`,
  version: "0.0.0",
  description,
  license: "MIT",
  type: "module",
  sideEffects: false,
  engines: { node: ">=20.19" },
  exports: { ".": { types: "./dist/index.d.ts", default: "./dist/index.js" } },
  files: ["dist"],
  scripts: { build: "tsup", test: "vitest run", typecheck: "tsc" },
  dependencies: { "@openclaw/core": "workspace:^", zod: "catalog:" },
  devDependencies: {
    "@openclaw/internal": "workspace:*",
    "@openclaw/tsconfig": "workspace:*",
    "@openclaw/tsup-config": "workspace:*",
    "@openclaw/vitest-config": "workspace:*",
    "@types/node": "catalog:",
    "fast-check": "catalog:",
    tsup: "catalog:",
    typescript: "catalog:",
    vitest: "catalog:",
  },
};
const files = {
  "package.json": JSON.stringify(manifest, null, 2),
  "tsconfig.json": '{ "extends": "@openclaw/tsconfig/base.json" }',
  "tsup.config.js": 'export { default } from "@openclaw/tsup-config";',
  "vitest.config.js": 'export { default } from "@openclaw/vitest-config";',
  "README.md": `# @openclaw/${name}\n\n${description}`,
  "src/index.ts": "export {};",
};
mkdirSync(join(folder, "src"), { recursive: true });
for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), `${text}\n`);
copyFileSync(join(root, "LICENSE"), join(folder, "LICENSE"));
