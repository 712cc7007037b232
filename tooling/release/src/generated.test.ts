// When one of these fails because the code has changed, `npm run generate` rewrites the file.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { embedGateway } from "@openclaw/gateway";
import { expect, it } from "vitest";
import { publishedPackages, root } from "./packages.js";
import { commandReference, wholeProgram } from "./reference/commands.js";
import { configKeys, configReference } from "./reference/config-keys.js";
import { publicNames } from "./reference/public-names.js";

const keys = configKeys(await embedGateway().request("config.schema", {}));

it("has a current command reference", async () => {
  await expect(commandReference(await wholeProgram())).toMatchFileSnapshot(join(root, "docs/commands.md"));
});

it("has a current config reference", async () => {
  await expect(configReference(keys)).toMatchFileSnapshot(join(root, "docs/config-keys.md"));
});

it("names each config key on the page that the reference sends readers to", () => {
  const unexplained = keys.filter(({ path, like, page }) => {
    const name = path
      .replace(/(\.<name>|\[\])+$/, "")
      .split(".")
      .at(-1);
    const quoted = readFileSync(join(root, `docs/${page}.md`), "utf8").match(/```.*?```|`[^`]+`/gs);
    return (
      !like &&
      !quoted
        .join(" ")
        .split(/[^\w$]+/)
        .includes(name)
    );
  });
  expect(unexplained.map(({ path, page }) => `${path} in docs/${page}.md`)).toEqual([]);
});

it("has a current report of each package's public names", { timeout: 180_000 }, async () => {
  const libraries = publishedPackages().filter(({ entries }) => entries.length > 0);
  const reportOf = publicNames(libraries);
  for (const library of libraries)
    await expect(reportOf(library)).toMatchFileSnapshot(join(library.folder, "API.md"));
});
