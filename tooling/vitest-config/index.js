import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const tsconfig = new URL("../tsconfig/base.json", import.meta.url);
const { paths } = JSON.parse(readFileSync(tsconfig, "utf8")).compilerOptions;

/** Tests see sibling packages as source, just as the type checker does, so nothing has to be built first. */
const alias = Object.entries(paths).map(([name, [target]]) => ({
  find: new RegExp(`^${name.replace("*", "((?!gateway-|test-)[a-z-]+)")}$`),
  replacement: fileURLToPath(new URL(target, tsconfig)).replace("*", "$1"),
}));

export default {
  resolve: { alias },
  test: {
    include: ["src/**/*.test.ts"],
    // Importing does nothing and no module is mocked, so test files can share what is loaded.
    isolate: false,
    unstubEnvs: true,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    reporters: ["minimal"],
  },
};
