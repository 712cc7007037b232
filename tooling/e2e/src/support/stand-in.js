import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { WebSocketServer } from "ws";

/** A loopback server for HTTP and WebSocket. `answer` gets a `Request` and gives `[status, json, headers]`. */
export async function standIn(answer, onSocket) {
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const bytes = await buffer(request).catch(() => undefined);
    if (!bytes) return;
    const [status, json, more] = await answer(
      new Request(url + request.url, { method, headers, body: bytes.length ? bytes : undefined }),
    );
    response
      .writeHead(status, { ...(json && { "content-type": "application/json" }), ...more })
      .end(json && JSON.stringify(json));
  });
  const sockets = new WebSocketServer({ server }).on("connection", (socket) =>
    onSocket(socket.on("error", () => {})),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const drop = () => {
    for (const socket of sockets.clients) socket.terminate();
  };
  function close() {
    drop();
    server.close().closeAllConnections();
  }
  return { url, ws: url.replace("http", "ws"), drop, close };
}
