import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("says where the config is and what it takes, and reads and removes a value", async () => {
  const { request, path } = await testGateway({ gateway: { port: 4000 } });
  expect(await request("config.file")).toEqual({ path: path("openclaw.json") });
  expect((await request("config.schema")).properties.gateway.properties.port.description).toContain("port");
  expect(await request("config.value", { path: "gateway.port" })).toEqual({ value: 4000 });
  await request("config.unset", { path: "gateway.port" });
  await expect(request("config.value", { path: "gateway.port" })).rejects.toThrow(/not set/);
});
