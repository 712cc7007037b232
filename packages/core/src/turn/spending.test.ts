import { expect, it } from "vitest";
import { setup } from "../harness.fixture.js";
import { reply } from "../testing/index.js";

it("prices a request by the length of its whole prompt, cached or not", async () => {
  const usage = { input: 1e6, output: 0, cacheRead: 2e6, cacheWrite: 0 };
  const { send, model } = setup([reply("ok", { usage })]);
  model.price = async (tokens) => ({
    input: tokens === 3e6 ? 10 : 5,
    output: 0,
    cacheRead: 0,
    cacheWrite: 0,
  });
  expect((await send("hi")).usage.cost).toBe(10);
});
