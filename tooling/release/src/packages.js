import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

/** The packages that are published, each with its folder and the names that it can be imported by. */
export function publishedPackages(checkout = root) {
  return ["packages", "apps"]
    .flatMap((group) => readdirSync(join(checkout, group)).map((name) => join(checkout, group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ folder, manifest: JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) }))
    .filter(({ manifest }) => !manifest.private)
    .map(({ folder, manifest }) => ({
      folder,
      name: manifest.name,
      entries: Object.entries(manifest.exports ?? {}).map(([subpath, { default: built }]) => ({
        specifier: manifest.name + subpath.slice(1),
        source: join(folder, built.replace("dist", "src").replace(/\.js$/, ".ts")),
      })),
    }));
}
