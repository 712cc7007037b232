import { expect, it } from "vitest";
import { setup } from "../harness.fixture.js";
import { ModelError } from "../index.js";
import { reply, scriptedModel } from "../testing/index.js";

const loading = new ModelError("overloaded", "Loading model", { loading: true });

it("waits for a model that is loading, and says so once", async () => {
  const { send } = setup([...Array(6).fill(loading), reply("ready")]);
  expect(await send("hi")).toMatchObject({
    text: "ready",
    notices: [expect.stringContaining("still loading")],
  });
});

it("gives up on it after a minute", async () => {
  const { send, clock } = setup([], { script: { otherwise: loading } });
  expect((await send("hi")).error.code).toBe("model_overloaded");
  expect(clock.sleeps.reduce((sum, ms) => sum + ms)).toBe(59_500);
});

it("does not wait when a fallback can answer", async () => {
  const { send, clock } = setup([loading], { fallbacks: [scriptedModel([reply("other")], { id: "b" })] });
  expect([(await send("hi")).text, clock.sleeps]).toEqual(["other", []]);
});
