import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { expect, it, onTestFinished, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { openRelay } from "./relay.js";

it("carries a WebSocket through the proxy, and only for whoever knows its address", async () => {
  const far = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  far.on("connection", (socket, { url, headers }) =>
    socket.on("message", (text) => socket.send(`${headers.host}${url} ${text}`)),
  );
  const proxy = createServer().on("connect", (_, client) => {
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(client, connect(far.address().port, "127.0.0.1"), client, () => {});
  });
  await Promise.all([once(far, "listening"), once(proxy.listen(0, "127.0.0.1"), "listening")]);
  vi.stubEnv("http_proxy", `http://127.0.0.1:${proxy.address().port}`);
  const relay = await openRelay(() => {});
  onTestFinished(() => {
    vi.unstubAllEnvs();
    for (const one of [relay, proxy, far]) one.close();
  });

  const wrapped = relay.wrap("ws://chat.invalid");
  expect(relay.unwrap(wrapped)).toBe("ws://chat.invalid");
  const socket = new WebSocket(`${wrapped}?v=10`);
  await once(socket, "open");
  socket.send("안녕");
  expect(String(await once(socket, "message").then(([text]) => text))).toBe("chat.invalid/?v=10 안녕");
  socket.terminate();
  await expect(once(new WebSocket(wrapped.replace(/\/[\w-]{36}\//, "/guess/")), "open")).rejects.toThrow(
    "hang up",
  );
});
