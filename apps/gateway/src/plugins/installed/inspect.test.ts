import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("reports on one plugin by its id", async () => {
  const { request, path } = await testGateway();
  const made = await request("plugins.new", { id: "greeter", dir: path("~") });
  await request("plugins.install", { source: made.path, link: true });
  expect(await request("plugins.inspect", { id: "greeter" })).toMatchObject({
    id: "greeter",
    status: "loaded",
  });
  await expect(request("plugins.inspect", { id: "other" })).rejects.toThrow("Known plugins: greeter");
});
