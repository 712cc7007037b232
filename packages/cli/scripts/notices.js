import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Collects the licence of every package that has code in the bundle, and removes the bundler's report. */
export function writeNotices(metafile, target) {
  const { inputs } = JSON.parse(readFileSync(metafile, "utf8"));
  const folders = Object.keys(inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)(\.|-|$)/i.test(file));
    return [
      `${name} ${version} (${license})`,
      ...files.map((file) => readFileSync(join(folder, file), "utf8").trim()),
    ].join("\n\n");
  });
  writeFileSync(target, `${notices.sort().join(`\n\n${"-".repeat(80)}\n\n`)}\n`);
  rmSync(metafile);
}
