// Each folder in fixtures/ was recorded from a release, with record-release.js, and is never changed.
// When this fails, the code would break a program that was written against that release: mend the code.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import * as telegram from "../../../packages/channels/src/telegram/bot-api.fixture.js";
import { homeWithModel, newHome } from "../../e2e/src/support/setup.js";
import { rawClient } from "../../e2e/src/support/socket.js";
import { publishedPackages, root } from "./packages.js";
import { breaks } from "./promises/breaks.js";
import { describeInputs } from "./promises/inputs.js";
import { collectOutputs } from "./promises/outputs.js";
import { missingFields } from "./promises/samples.js";
import { compilerOptions, describeTypes, flowOfName } from "./promises/types.js";

const FIXTURES = join(root, "tooling/release/fixtures");
const SLOW = { timeout: 180_000 };

function expectNoBreaks(kind, compare) {
  const releases = readdirSync(FIXTURES);
  expect(releases).not.toEqual([]);
  for (const release of releases) {
    const recorded = JSON.parse(readFileSync(join(FIXTURES, release, `${kind}.json`), "utf8"));
    expect(compare(recorded), `Breaks of release ${release}`).toEqual([]);
  }
}

it("keeps every export, and the parameters and result of every gateway method", SLOW, () => {
  const entries = publishedPackages().flatMap((library) => library.entries);
  const now = describeTypes(entries, compilerOptions(root));
  expectNoBreaks("types", (then) => breaks(then, now, flowOfName));
});

it("serves every gateway method", SLOW, async () => {
  const { home } = await homeWithModel();
  const { methods } = (await rawClient(await home.gateway())).hello.payload.features;
  expectNoBreaks("types", ({ names }) =>
    Object.keys(names).filter(
      (name) => name.startsWith("method ") && !methods.includes(name.slice("method ".length)),
    ),
  );
});

it("keeps every command, flag and config key", SLOW, async () => {
  const now = await describeInputs(newHome());
  expectNoBreaks("inputs", (then) => breaks(then, now, () => "in"));
});

it("keeps every field of --json and of the HTTP routes", SLOW, async () => {
  const now = await collectOutputs(telegram);
  expectNoBreaks("outputs", (then) => missingFields(then, now));
});
