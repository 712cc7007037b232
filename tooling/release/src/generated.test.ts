// When one of these fails because the code has changed, `npm run generate` rewrites the file.
import { join } from "node:path";
import { embedGateway } from "@openclaw/gateway";
import { expect, it } from "vitest";
import { publishedPackages, root } from "./packages.js";
import { commandReference, wholeProgram } from "./reference/commands.js";
import { configKeys, configReference, editorSchema } from "./reference/config-keys.js";
import { publicNames } from "./reference/public-names.js";

const schema = await embedGateway().request("config.schema", {});
const keys = configKeys(schema);

it("has a current command reference", async () => {
  await expect(commandReference(await wholeProgram())).toMatchFileSnapshot(join(root, "docs/commands.md"));
});

it("has a current config reference", async () => {
  await expect(configReference(keys)).toMatchFileSnapshot(join(root, "docs/config-keys.md"));
});

it("has a current config schema for editors", async () => {
  await expect(editorSchema(schema)).toMatchFileSnapshot(join(root, "packages/cli/openclaw.schema.json"));
});

it("describes each config key in whole sentences", () => {
  const undescribed = keys.filter(({ node }) => node && !node.description?.endsWith("."));
  expect(undescribed.map(({ path }) => path)).toEqual([]);
});

it("has a current report of each package's public names", { timeout: 180_000 }, async () => {
  const libraries = publishedPackages().filter(({ entries }) => entries.length > 0);
  const reportOf = publicNames(libraries);
  for (const library of libraries)
    await expect(reportOf(library)).toMatchFileSnapshot(join(library.folder, "API.md"));
});
