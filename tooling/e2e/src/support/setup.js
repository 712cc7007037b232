import { onTestFinished } from "vitest";
import { emptyHome } from "./home.js";
import { modelServer } from "./model-server.js";

export { call, script, textOf } from "./model-server.js";

export const WORKSPACE = "agents/default/workspace";

/** A home that is removed when the test ends. */
export function newHome(config, env) {
  const home = emptyHome(config, env);
  onTestFinished(() => home.remove());
  return home;
}

/** A home whose default model is a mock. `model` and `defaults` go into the config, and anything else at its top. */
export async function homeWithModel(answer, { model: settings, defaults, ...rest } = {}) {
  const model = await modelServer(answer);
  onTestFinished(() => model.close());
  return { model, home: newHome({ ...model.config(settings, defaults), ...rest }) };
}
