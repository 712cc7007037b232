import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("keeps a pin in the prompt until it is removed", async () => {
  const { request } = await testGateway();
  const { pins } = await request("pins.add", { text: "Never mail the landlord." });
  expect(await request("pins.list")).toEqual({ pins });
  expect((await request("prompt.get")).system).toContain("landlord");
  await request("pins.remove", { id: pins[0].id });
  expect((await request("prompt.get")).system).not.toContain("landlord");
});
