import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { writeNotices } from "./scripts/notices.js";

const WEB = "../../apps/web";
const MEDIA = "../media";
const SQLITE = "node-sqlite3-wasm.wasm";

/** One package with everything inside, split so that a command loads only the code that it runs. */
export default {
  entry: ["src/openclaw.ts"],
  format: "esm",
  target: "node20",
  removeNodeProtocol: false,
  noExternal: [/./],
  splitting: true,
  metafile: true,
  clean: true,
  silent: true,
  // Bundled CommonJS still calls `require` for Node's own modules.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  esbuildOptions(options) {
    options.minifyWhitespace = true;
    options.minifySyntax = true;
    options.legalComments = "none";
    // SQLite looks for its WebAssembly beside its own code.
    options.define = { ...options.define, __dirname: "import.meta.dirname" };
  },
  async onSuccess() {
    cpSync("../skills/bundled", "dist/skills", { recursive: true });
    cpSync(`${WEB}/dist`, "dist/web", { recursive: true, filter: (path) => !path.endsWith(".json") });
    cpSync(`../migrate/node_modules/node-sqlite3-wasm/dist/${SQLITE}`, `dist/${SQLITE}`);
    cpSync(`${MEDIA}/dist/parsers`, "dist/parsers", { recursive: true });
    writeFileSync("dist/help.txt", execFileSync(process.execPath, ["dist/openclaw.js"]));
    writeNotices([".", WEB, MEDIA], "dist/THIRD-PARTY-NOTICES.txt");
  },
};
