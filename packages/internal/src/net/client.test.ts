import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { proxyFor } from "../proxy/index.js";
import { outgoingFetch, outgoingRequest } from "./index.js";

afterEach(() => vi.unstubAllEnvs());

it.each([
  ["https://a.example", "", true],
  ["https://localhost:8", "", false],
  ["https://127.9.9.9", "", false],
  ["https://[::1]", "", false],
  ["https://127.0.0.1.example", "", true],
  ["https://a.example", "*", false],
  ["https://b.a.example", "x, .A.example", false],
  ["https://ba.example", "a.example", true],
  ["https://a.example", "a.example:443", false],
  ["https://a.example", "a.example:80", true],
  ["https://10.1.2.3", "10.0.0.0/8", false],
  ["https://10.1.2.3", "10.0.0.0/,10.0.0.0/99,2.3", true],
  ["https://[fd00::1]", "fd00::/8", false],
  ["http://a.example", "", false],
])("decides on %s with NO_PROXY=%s", (url, NO_PROXY, isProxied) => {
  expect(proxyFor(new URL(url), { HTTPS_PROXY: "proxy:3128", NO_PROXY })?.href).toBe(
    isProxied ? "http://proxy:3128/" : undefined,
  );
});

it("refuses a proxy of another kind without repeating its password", () => {
  expect(() => proxyFor(new URL("https://a.example"), { https_proxy: "socks5://a:b@c" })).toThrow(
    /^HTTPS_PROXY[^@]*$/,
  );
});

it("signs in to the proxy, hands it plain requests whole, and says when it refuses a tunnel", async () => {
  const proxy = createServer(({ url, headers }, response) =>
    response.end(`${url} ${headers["proxy-authorization"]}`),
  );
  proxy.on("connect", (_, socket) => socket.end("HTTP/1.1 403 No\r\n\r\n"));
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close().closeAllConnections());
  const address = `127.0.0.1:${proxy.address().port}`;
  for (const name of ["http_proxy", "https_proxy"]) vi.stubEnv(name, `http://me:p%40ss@${address}`);
  const get = (url) =>
    new Promise((resolve, reject) => {
      outgoingRequest(new URL(url), { headers: {} }, resolve).then((request) =>
        request.on("error", reject).end(),
      );
    }).then(text);

  const heard = `http://site.invalid/a?b Basic ${btoa("me:p@ss")}`;
  expect(await (await outgoingFetch("http://site.invalid/a?b")).text()).toBe(heard);
  expect(await get("http://site.invalid/a?b")).toBe(heard);
  expect(await (await outgoingFetch(`http://${address}/direct`)).text()).toBe("/direct undefined");
  await expect(get("https://site.invalid")).rejects.toThrow(
    "did not connect to site.invalid:443: it answered 403",
  );
});
