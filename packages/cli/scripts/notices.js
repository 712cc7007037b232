import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** Collects the licence of every package that has code in the bundles of some built projects. */
export function writeNotices(projects, target) {
  const folders = projects.flatMap((project) => {
    const { inputs } = JSON.parse(readFileSync(join(project, "dist/metafile-esm.json"), "utf8"));
    return Object.keys(inputs)
      .flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [])
      .map((folder) => resolve(project, folder));
  });
  const notices = [...new Set(folders)].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)(\.|-|$)/i.test(file));
    return [
      `${name} ${version} (${license})`,
      ...files.map((file) => readFileSync(join(folder, file), "utf8").trim()),
    ].join("\n\n");
  });
  writeFileSync(target, `${notices.sort().join(`\n\n${"-".repeat(80)}\n\n`)}\n`);
}
