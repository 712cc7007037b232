import { emptyHome } from "@openclaw/e2e/home";
import { modelServer, textOf } from "@openclaw/e2e/model-server";
import { onTestFinished } from "vitest";

export const WORKSPACE = "agents/default/workspace";

/** A home whose model answers with what is put in `steps`. A step that is a function gets the turn's results so far. */
export async function scriptedHome(config = {}) {
  const steps = [];
  const results = [];
  const model = await modelServer(({ messages }) => {
    const news = messages.slice(messages.findLastIndex(({ role }) => role === "assistant"));
    results.push(...news.filter(({ role }) => role === "tool").map(textOf));
    const step = steps.shift() ?? "Done.";
    return typeof step === "function" ? step(results) : step;
  });
  const home = emptyHome({ ...model.config(), ...config });
  home.write(`${WORKSPACE}/SOUL.md`, "Be kind.\n");
  onTestFinished(async () => {
    model.close();
    await home.remove();
  });
  /** Runs one turn with these steps, and gives the result of each call. */
  async function turn(message, ...next) {
    steps.push(...next);
    await home.json("agent", "-m", message);
    return results.splice(0);
  }
  return { ...home, model, steps, turn };
}
