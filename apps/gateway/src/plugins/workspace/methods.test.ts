import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("saves a note only over the version that was read", async () => {
  const { request } = await testGateway();
  const note = { name: "memory/일기.md", text: "맑음", baseHash: null };
  await request("workspace.write", note);
  expect((await request("workspace.list")).notes).toEqual([note.name]);
  await expect(request("workspace.write", note)).rejects.toThrow(/has changed/);
});

it("deletes a note only in the version that was read, and no other file", async () => {
  const { request } = await testGateway();
  const name = "memory/list.md";
  const { hash } = await request("workspace.write", { name, text: "milk", baseHash: null });
  await expect(request("workspace.delete", { name, baseHash: "older" })).rejects.toThrow("has changed");
  await expect(request("workspace.delete", { name: "SOUL.md", baseHash: hash })).rejects.toThrow(
    "under memory/",
  );
  expect(await request("workspace.delete", { name, baseHash: hash })).toMatchObject({ hash: null });
});
