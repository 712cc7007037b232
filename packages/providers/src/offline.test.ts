import { expect, it } from "vitest";
import { offlineModel } from "./index.js";
import { ask, user } from "./server.fixture.js";

const model = offlineModel(async () => ({ identity: "Claw", files: ["SOUL.md"], skills: ["weather"] }));

it.each([
  ["hello", /^\[offline model\]/],
  ["안녕하세요", /^\[오프라인 모델/],
  ["안녕".normalize("NFD"), /^\[오프라인 모델/],
])("labels its answer to %s and shows what was loaded", async (message, label) => {
  const { content, deltas } = await ask(model, { messages: [user(message)] });
  expect(content[0].text).toMatch(label);
  expect(content[0].text).toMatch(/Claw.*SOUL\.md.*weather.*openclaw onboard/s);
  expect(deltas).toEqual(content);
});
