import { BIN, emptyHome } from "@openclaw/e2e/home";
import { modelServer } from "@openclaw/e2e/model-server";
import { compare, report, timeProcess } from "./measure.js";

const ROUNDS = 31;

/** `against` is the `openclaw.js` of another build. Without it, this build with no plugin is the base. */
export async function run({ against }) {
  const model = await modelServer();
  const homes = {
    other: emptyHome(model.config()),
    none: emptyHome(model.config()),
    three: emptyHome(model.config()),
  };
  for (const id of ["first", "second"])
    await homes.three.json("plugins", "new", id, "--dir", homes.three.path("extensions"));
  homes.three.write(
    "extensions/third/index.ts",
    `import { definePluginEntry } from "openclaw/plugin-sdk/plugin-entry";
    export default definePluginEntry({ id: "third", register(api: any): void {
      api.registerTool({ name: "third", description: "Answers.", parameters: { type: "object" }, execute: () => "Yes." });
      api.on("before_tool_call", () => undefined);
    } });`,
  );
  const { plugins } = await homes.three.json("plugins", "list");
  if (plugins.filter(({ status }) => status === "loaded").length !== 3)
    throw new Error(JSON.stringify(plugins));

  let count = 0;
  const turn = (bin, home) => () =>
    timeProcess([bin, "agent", "-m", "hi", "--session-key", `new-${count++}`], home.env);
  const got = await compare(
    {
      ...(against && { other: turn(against, homes.other) }),
      none: turn(BIN, homes.none),
      three: turn(BIN, homes.three),
    },
    ROUNDS,
  );
  if (against)
    report("Cold turn, no plugin / other build", got.none.ms, got.other.ms, "ms", { atMost: 1.05 });
  const base = against ? "other build" : "none";
  report(`Three TypeScript plugins / ${base}`, got.three.ms, (got.other ?? got.none).ms, "ms", {
    atMost: 1.25,
  });
  model.close();
  await Promise.all(Object.values(homes).map((home) => home.remove()));
}
