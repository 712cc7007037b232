import { expect, it } from "vitest";
import { testGateway, WORKSPACE } from "../../gateway.fixture.js";

it("writes a backup that verifies, and restores it elsewhere", async () => {
  const { request, say, path, read } = await testGateway({}, { files: { [`${WORKSPACE}/메모.md`]: "우유" } });
  await say("hello");
  const made = await request("backup.create", { output: path("~/state.tar.gz") });
  expect(await request("backup.verify", { path: made.path })).toMatchObject({ ok: true, files: made.files });
  await request("backup.restore", { path: made.path, target: path("~/restored") });
  expect(read(`~/restored/${WORKSPACE}/메모.md`)).toBe("우유");
  await expect(request("backup.restore", { path: made.path, target: path("~/restored") })).rejects.toThrow(
    /--force/,
  );
});
