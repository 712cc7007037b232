import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";

/** The name of another chunk, in an import of either kind. */
const CHUNK = /(?<=")(\.\/[\w.-]+-[A-Z0-9]{8})\.js(?=")/g;
const LAZY_CHUNK = /\bimport\(("\.\/[\w.-]+\.cjs")\)/g;
const EAGER_CHUNK = /\bimport(?:(\{[^}]*\})from)?("\.\/[\w.-]+\.cjs")/g;

/**
 * Turns the chunks of a split bundle into CommonJS, which Node loads so much faster that a cold turn takes a seventh
 * less. esbuild splits only modules, so this comes after it. The entry stays a module.
 */
export async function chunksToCommonJs(folder, entry) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".js"));
  await Promise.all(
    names.map(async (name) => {
      const file = join(folder, name);
      const source = readFileSync(file, "utf8")
        .replace(CHUNK, "$1.cjs")
        .replace(LAZY_CHUNK, "Promise.resolve().then(()=>require($1))");
      if (name === entry) {
        // The export tells tools that go by the text that this is still a module.
        const prelude =
          'export {};const require=process.getBuiltinModule("node:module").createRequire(import.meta.url);';
        const required = source.replace(EAGER_CHUNK, (_, names, chunk) =>
          names ? `const${names.replaceAll(" as ", ":")}=require(${chunk})` : `require(${chunk})`,
        );
        return writeFileSync(file, required.replace(/^#!.*\n/, `$&${prelude}`));
      }
      const url = source.includes("import.meta.url")
        ? 'const __url=require("node:url").pathToFileURL(__filename).href;'
        : "";
      const { code } = await transform(source, {
        format: "cjs",
        target: "node20",
        minifyWhitespace: true,
        define: { "import.meta.url": "__url", "import.meta.dirname": "__dirname" },
        banner: `"use strict";${url}`,
      });
      writeFileSync(file.replace(/\.js$/, ".cjs"), code);
      rmSync(file);
    }),
  );
  const metafile = join(folder, "metafile-esm.json");
  writeFileSync(metafile, readFileSync(metafile, "utf8").replace(/(-[A-Z0-9]{8})\.js"/g, '$1.cjs"'));
}
