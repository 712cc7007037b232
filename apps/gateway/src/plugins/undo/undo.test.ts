import { expect, it } from "vitest";
import { call, testGateway, WORKSPACE } from "../../gateway.fixture.js";

it("lists what turns changed, takes one back, and restores a version", async () => {
  const { request, say, read } = await testGateway();
  for (const content of ["one\n", "two\n"])
    await say("write", call("write", { path: "a.md", content }), "Done.");
  const [newest] = (await request("changes.list")).sets;
  expect(JSON.stringify(await request("changes.get", { id: newest.id }))).toContain("+two");
  const [second] = (await request("changes.history", { path: "a.md" })).versions;
  expect(await request("changes.undo")).toMatchObject({ restored: ["a.md"], conflicts: [] });
  expect(read(`${WORKSPACE}/a.md`)).toBe("one\n");
  await request("changes.restore", { path: "a.md", version: second.version });
  expect(read(`${WORKSPACE}/a.md`)).toBe("two\n");
});
