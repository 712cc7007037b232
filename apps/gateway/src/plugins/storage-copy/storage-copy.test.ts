import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("refuses to copy a storage onto itself, or under a running gateway", async () => {
  const { request, serve } = await testGateway();
  const sides = { from: "files", to: "files" };
  await expect(request("storage.copy", sides)).rejects.toThrow(/are the same/);
  await expect((await serve()).request("storage.copy", sides)).rejects.toThrow(/Stop every gateway/);
});
