import { expect, it } from "vitest";
import { homeWithModel, WORKSPACE } from "./support/setup.js";
import { rawClient } from "./support/socket.js";

it("edits only workspace files and notes, and lets one of two concurrent saves win", async () => {
  const { home } = await homeWithModel();
  home.write(`${WORKSPACE}/soul.md`, "\uFEFFone\r\n");
  home.write(`${WORKSPACE}/memory/${"회의록".normalize("NFD")}.md`, "note");
  home.write(`${WORKSPACE}/private.md`, "not for the page");
  const { request } = await rawClient(await home.gateway());
  const reasonOf = async (...args) => (await request(...args)).error?.details.reason;

  const { text, hash } = (await request("workspace.read", { name: "SOUL.md" })).payload;
  expect(text).toBe("one\n");
  const texts = ["two", "three"];
  const reasons = await Promise.all(
    texts.map((text) => reasonOf("workspace.write", { name: "SOUL.md", text, baseHash: hash })),
  );
  expect(reasons.toSorted()).toEqual(["file_changed", undefined]);
  expect(home.read(`${WORKSPACE}/soul.md`)).toBe(texts[reasons.indexOf(undefined)]);

  const { notes } = (await request("workspace.list")).payload;
  expect(notes).toHaveLength(1);
  expect((await request("workspace.read", { name: notes[0] })).payload.text).toBe("note");

  const fresh = { name: "memory/plans/new.md", text: "new", baseHash: null };
  expect(await reasonOf("workspace.write", { ...fresh, text: "x".repeat(2 * 1024 * 1024 + 1) })).toBe(
    "invalid_params",
  );
  expect(await reasonOf("workspace.write", fresh)).toBeUndefined();
  expect(await reasonOf("workspace.write", fresh)).toBe("file_changed");
  for (const name of ["private.md", "memory/../private.md", "memory/run.sh", home.path("openclaw.json")]) {
    expect(await reasonOf("workspace.read", { name })).toBe("invalid_params");
    expect(await reasonOf("workspace.write", { ...fresh, name })).toBe("invalid_params");
  }
});
