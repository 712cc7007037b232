import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("sets up a provider, and chooses among its models", async () => {
  const { request, model } = await testGateway({}, { env: { OPENAI_API_KEY: "sk-test" } });
  expect((await request("setup.providers")).providers).toContainEqual(
    expect.objectContaining({ id: "openai", keyInEnv: true }),
  );
  const provider = { id: "local", model: "m2", baseUrl: model.baseUrl, api: "openai-completions" };
  expect(await request("setup.run", { provider, check: true })).toMatchObject({ model: "local/m2" });
  await request("models.set", { model: "mock/m1" });
  expect((await request("agents.list")).agents).toMatchObject([
    { id: "default", model: { primary: "mock/m1" } },
  ]);
});
