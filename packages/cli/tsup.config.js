import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { build } from "tsup";
import { chunksToCommonJs } from "./scripts/commonjs.js";
import { driverOutside, shipDriver } from "./scripts/driver.js";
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
  esbuildPlugins: [driverOutside],
  splitting: true,
  metafile: true,
  clean: true,
  silent: true,
  esbuildOptions(options) {
    options.minifyWhitespace = true;
    options.minifySyntax = true;
    options.legalComments = "none";
    // SQLite looks for its WebAssembly beside its own code.
    options.define = { ...options.define, __dirname: "import.meta.dirname" };
  },
  async onSuccess() {
    await chunksToCommonJs("dist", "openclaw.js");
    await shipDriver("dist");
    cpSync("../skills/bundled", "dist/skills", { recursive: true });
    cpSync(`${WEB}/dist`, "dist/web", { recursive: true, filter: (path) => !path.endsWith(".json") });
    cpSync(`../migrate/node_modules/node-sqlite3-wasm/dist/${SQLITE}`, `dist/${SQLITE}`);
    cpSync(`${MEDIA}/dist/parsers`, "dist/parsers", { recursive: true });
    // jiti requires its compiler as `../dist/babel.cjs`, and only for a file that it has not cached.
    cpSync("../../apps/gateway/node_modules/jiti/dist/babel.cjs", "dist/babel.cjs");
    // For plugins, which may use any part of it.
    const entry = { "whole-zod": "../../apps/gateway/node_modules/zod/index.js" };
    await build({ config: false, entry, format: "cjs", target: "node20", minify: true, silent: true });
    writeFileSync("dist/help.txt", execFileSync(process.execPath, ["dist/openclaw.js"]));
    rmSync(".code-cache", { recursive: true, force: true });
    writeNotices([".", WEB, MEDIA], "dist/THIRD-PARTY-NOTICES.txt");
  },
};
