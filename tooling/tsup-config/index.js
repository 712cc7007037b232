/**
 * One JavaScript file per source file, so that `import()` stays lazy and bundlers can drop what is unused.
 * Types are rolled up per entry point.
 */
export function library(entryPoints = ["src/index.ts"]) {
  return {
    entry: ["src/**/*.ts", "!src/**/*.test.ts", "!src/**/*.fixture.ts"],
    bundle: false,
    format: "esm",
    target: "node20",
    removeNodeProtocol: false,
    clean: true,
    silent: true,
    // tsup sets `baseUrl`, which TypeScript 6 deprecates.
    dts: { entry: entryPoints, compilerOptions: { ignoreDeprecations: "6.0" } },
  };
}
