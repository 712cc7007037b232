import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const OUT = "dist/parsers";

/** kordoc loads one dependency in a way that no bundler follows. */
const plainRequire = {
  name: "plain-require",
  setup({ onLoad }) {
    onLoad({ filter: /kordoc.dist.[\w-]+\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/\brequire\d+\("cfb"\)/g, 'require("cfb")'),
    }));
  },
};

/** The parsers are a program of their own, with all that they need. As dependencies, they would bring native code. */
export async function bundleParsers() {
  rmSync(OUT, { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: ["src/parsers/main.ts"],
    outdir: OUT,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    minify: true,
    metafile: true,
    legalComments: "none",
    logLevel: "error",
    define: { __dirname: "import.meta.dirname" },
    external: ["sharp", "puppeteer-core", "onnxruntime-node", "@huggingface/*", "@hyzyla/*", "@napi-rs/*"],
    banner: {
      js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
    },
    plugins: [plainRequire],
  });
  // Without these, a Korean, Chinese or Japanese PDF that does not embed its fonts has no text.
  cpSync("node_modules/pdfjs-dist/cmaps", `${OUT}/cmaps`, { recursive: true });
  cpSync("node_modules/@silvia-odwyer/photon-node/photon_rs_bg.wasm", `${OUT}/photon_rs_bg.wasm`);
  writeFileSync("dist/metafile-esm.json", JSON.stringify(metafile));
}
