import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("saves a note only over the version that was read", async () => {
  const { request } = await testGateway();
  const note = { name: "memory/일기.md", text: "맑음", baseHash: null };
  await request("workspace.write", note);
  expect((await request("workspace.list")).notes).toEqual([note.name]);
  await expect(request("workspace.write", note)).rejects.toThrow(/has changed/);
});
