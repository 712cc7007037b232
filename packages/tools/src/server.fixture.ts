import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** A loopback server that lasts for one test. */
export async function serve(handler) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    handler(request, response);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const { port } = server.address();
  return { port, requests, url: `http://127.0.0.1:${port}` };
}
