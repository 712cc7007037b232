import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, it, onTestFinished, vi } from "vitest";
import { botApi, TOKEN } from "./bot-api.fixture.js";
import { telegram } from "./index.js";

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

async function botWith(options) {
  const api = await botApi();
  onTestFinished(() => api.close());
  return { api, bot: telegram({ token: TOKEN, apiRoot: api.url, ...options }) };
}

it("confirms a webhook's update only with the secret, and once it is durable", async () => {
  const spare = createServer();
  const port = await listening(spare);
  spare.close();
  const { bot } = await botWith({ webhook: { url: "https://example.com/hook", secret: "s3cret", port } });
  const stop = new AbortController();
  const message = vi.fn().mockRejectedValueOnce(new Error("The disk is full."));
  const ended = bot.listen({ message }, stop.signal);
  const update = {
    update_id: 1,
    message: { message_id: 5, text: "hi", from: { id: 1 }, chat: { id: 1, type: "private" } },
  };
  const post = (secret) =>
    fetch(`http://127.0.0.1:${port}/telegram-webhook`, {
      method: "POST",
      headers: { "x-telegram-bot-api-secret-token": secret },
      body: JSON.stringify(update),
    }).then(({ status }) => status);
  expect([await vi.waitFor(() => post("wrong"), 10_000), await post("s3cret"), await post("s3cret")]).toEqual(
    [401, 503, 200],
  );
  expect(message.mock.calls).toMatchObject([[{ id: "5" }], [{ id: "5", text: "hi" }]]);
  stop.abort();
  await ended;
});

it("sends texts and files through a proxy", async () => {
  let carried = "";
  const proxy = createServer((incoming, response) => {
    const { url, method, headers } = incoming.on("data", (data) => (carried += data));
    incoming.pipe(request(url, { method, headers }, (answer) => answer.pipe(response)));
  });
  const { api, bot } = await botWith({ proxy: `http://127.0.0.1:${await listening(proxy)}` });
  api.say(1, "hi");
  await bot.send({ to: "1" }, { text: "By proxy" });
  await bot.send({ to: "1" }, { file: { name: "a.txt", bytes: Buffer.from("A file") } });
  expect(carried).toMatch(/By proxy.*A file/s);
});
