import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A site on loopback. A page is HTML, or a function that answers. `heard` has each request's address and body. */
export async function site(pages = {}) {
  const heard = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    heard.push(`${request.url} ${body}`.trim());
    const page = pages[request.url.replace(/\?.*/, "")] ?? "";
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(typeof page === "function" ? await page(request, response, body) : page);
  });
  server.on("upgrade", (request, socket) => heard.push(request.url) && socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const host = `127.0.0.1:${server.address().port}`;
  return { heard, pages, host, url: `http://${host}` };
}
