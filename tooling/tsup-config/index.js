import { execSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { join, relative } from "node:path";

/** One JavaScript file per source file, so that `import()` stays lazy and bundlers can drop what is unused. */
export default {
  entry: ["src/**/*.ts", "!src/**/*.test.ts", "!src/**/*.fixture.ts"],
  bundle: false,
  format: "esm",
  target: "node20",
  removeNodeProtocol: false,
  clean: true,
  silent: true,
  onSuccess: async () => writeTypes(),
};

/** The compiler sees sibling packages as source, and so describes them too. Only this package's part is kept. */
function writeTypes() {
  const all = "node_modules/.types";
  rmSync(all, { recursive: true, force: true });
  execSync(`tsc --noEmit false --declaration --emitDeclarationOnly --rootDir ../.. --outDir ${all}`, {
    stdio: "inherit",
  });
  cpSync(join(all, relative("../..", "src")), "dist", { recursive: true });
}
