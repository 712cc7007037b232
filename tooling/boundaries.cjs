// The arrows in ARCHITECTURE.md, as rules. Tests may reach further than the source they test.
const TESTS = "\\.(test|fixture)\\.[jt]sx?$";

const rule = (name, from, to) => ({ name, severity: "error", from: { pathNot: TESTS, ...from }, to });

module.exports = {
  forbidden: [
    rule(
      "core-depends-on-zod-alone",
      { path: "^packages/core/src/" },
      { pathNot: ["^packages/core/src/", "^packages/internal/src/index\\.ts$", "node_modules/zod/"] },
    ),
    rule(
      "internal-imports-no-sibling",
      { path: "^packages/internal/src/" },
      { path: "^(packages|apps)/", pathNot: "^packages/internal/" },
    ),
    rule(
      "adapters-import-only-core",
      { path: "^packages/(?!cli/)([^/]+)/src/" },
      { path: "^(packages|apps)/", pathNot: "^packages/($1|core|internal)/" },
    ),
    rule(
      "front-ends-import-no-adapter",
      { path: "^(packages/cli|apps/web)/src/" },
      { path: "^packages/", pathNot: "^packages/(cli|core|internal|protocol)/" },
    ),
    rule(
      "packages-meet-at-their-entry-points",
      { path: "^((?:packages|apps)/[^/]+)/src/" },
      { path: "^(packages|apps)/", pathNot: ["^$1/", "/index\\.ts$"] },
    ),
    rule(
      "the-kernel-knows-no-feature",
      { path: "^apps/gateway/src/kernel/" },
      {
        path: "^(packages|apps)/",
        pathNot: [
          "^apps/gateway/src/kernel/",
          "^packages/(core|fs-storage|internal|pg-storage|protocol|providers)/",
        ],
      },
    ),
    rule(
      "plugins-use-the-contract-and-each-others-api",
      { path: "^apps/gateway/src/plugins/([^/]+)/" },
      {
        path: "^apps/gateway/src/",
        pathNot: ["^apps/gateway/src/plugins/$1/", "^apps/gateway/src/(plugin|plugins/[^/]+/api)\\.ts$"],
      },
    ),
    // In the gateway, not even types may go round in a circle.
    rule("no-cycles-in-the-gateway", { path: "^apps/gateway/src/" }, { circular: true }),
    rule("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
  ],
  options: {
    exclude: "^(packages|apps)/[^/]+/(dist|node_modules)/",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
