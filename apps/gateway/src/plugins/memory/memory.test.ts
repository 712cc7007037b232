import { expect, it } from "vitest";
import { testGateway, WORKSPACE } from "../../gateway.fixture.js";

it("indexes notes and finds them", async () => {
  const files = {
    [`${WORKSPACE}/memory/cat.md`]: "고양이 이름은 나비다.",
    [`${WORKSPACE}/memory/car.md`]: "The car is red.",
  };
  const { request } = await testGateway({}, { files });
  expect(await request("memory.index")).toMatchObject({ files: 2 });
  expect(await request("memory.status")).toMatchObject({ files: 2 });
  expect((await request("memory.search", { query: "고양이" })).results.map(({ path }) => path)).toEqual([
    "memory/cat.md",
  ]);
});
