import { execSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

/** The compiler sees sibling packages as source, and so writes out whatever it reaches of them too. */
const COMPILED = "node_modules/.compiled";

/** One JavaScript file per source file, so that `import()` stays lazy and bundlers can drop what is unused. */
export default {
  entry: ["src/**/*.ts", "!src/**/*.test.ts", "!src/**/*.fixture.ts"],
  bundle: false,
  format: "esm",
  target: "node20",
  removeNodeProtocol: false,
  clean: true,
  silent: true,
  async onSuccess() {
    rmSync(COMPILED, { recursive: true, force: true });
    execSync(`tsc --noEmit false --declaration --rootDir ../.. --outDir ${COMPILED}`, { stdio: "inherit" });
    cpSync(join(COMPILED, relative("../..", "src")), "dist", {
      recursive: true,
      filter: (path) => !path.endsWith(".js"),
    });
    inlineInternal();
  },
};

/** `@openclaw/internal` is not published, so each package carries its own copy. */
function inlineInternal() {
  const compiled = join(COMPILED, "packages/internal/src");
  if (!existsSync(compiled)) return;
  for (const name of readdirSync("dist", { recursive: true }).filter((name) => /\.[jt]s$/.test(name))) {
    const file = join("dist", name);
    const route = relative(dirname(file), "dist/internal").replaceAll(sep, "/");
    const text = readFileSync(file, "utf8");
    writeFileSync(file, text.replace(/"@openclaw\/internal(\/\w+)?"/g, `"./${route}$1/index.js"`));
  }
  cpSync(compiled, "dist/internal", { recursive: true });
}
