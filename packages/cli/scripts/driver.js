import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { transform } from "esbuild";

const SOURCE = "../tools/node_modules/playwright-core";
const COPIED = ["index.js", "index.mjs", "browsers.json", "LICENSE", "NOTICE", "ThirdPartyNotices.txt"];
const SHRUNK = ["lib/bootstrap.js", "lib/coreBundle.js", "lib/utilsBundle.js"];

/** Unpacked, the driver would be a fifth of the package, and most installs never load it. */
const UNPACK = `const packed = require("node:fs").readFileSync(__filename + ".gz");
module._compile(require("node:zlib").gunzipSync(packed).toString(), __filename);
`;

/** The browser's driver finds its files by their places, so it ships as a folder and stays out of the bundle. */
export const driverOutside = {
  name: "driver-outside",
  setup: (build) =>
    build.onResolve({ filter: /^playwright-core$/ }, () => ({
      path: "./playwright/index.mjs",
      external: true,
    })),
};

/** Only what drives a browser. Its recorder, trace viewer and downloader are left behind. */
export async function shipDriver(folder) {
  const target = join(folder, "playwright");
  mkdirSync(join(target, "lib"), { recursive: true });
  for (const name of [...COPIED, "lib/utilsBundle.js.LICENSE"])
    cpSync(join(SOURCE, name), join(target, name));
  // The driver reads its own version. The other fields mean nothing in a nested manifest.
  const { name, version, license } = JSON.parse(readFileSync(join(SOURCE, "package.json"), "utf8"));
  writeFileSync(join(target, "package.json"), JSON.stringify({ name, version, license }));
  for (const name of SHRUNK) {
    const { code } = await transform(readFileSync(join(SOURCE, name), "utf8"), {
      minify: true,
      charset: "utf8",
    });
    writeFileSync(join(target, `${name}.gz`), gzipSync(code));
    writeFileSync(join(target, name), UNPACK);
  }
}
