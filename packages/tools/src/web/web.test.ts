import { gzipSync } from "node:zlib";
import { describe, expect, it, vi } from "vitest";
import { setup } from "../agent.fixture.js";
import { serve } from "../server.fixture.js";
import { isPublic } from "./addresses.js";
import { extract } from "./extract.js";

const inside = (marked) =>
  /^<<<EXTERNAL_UNTRUSTED_CONTENT id=(\w+).*\n([\s\S]*)\n<<<END_\w+ id=\1>>>$/.exec(marked)[2];

/** Every name leads to this test's own server, and only site.test is exempt from the guard. */
async function site(handler, settings = {}) {
  const server = await serve(handler);
  const resolveHost = vi.fn(async () => ["127.0.0.1"]);
  const fetch = { allowPrivateHosts: ["site.test"], ...settings };
  const { run } = setup({ global: { web: { fetch } } }, () => ({ resolveHost }));
  const get = async (args, host = "site.test") =>
    (await run("web_fetch", { url: `http://${host}:${server.port}/dir/page`, ...args })).details;
  return { ...server, resolveHost, run, get };
}

const page = (type, body, headers) => (_, response) =>
  response.writeHead(200, { "content-type": type, ...headers }).end(body);

describe("web_fetch", () => {
  it("gives the main text as Markdown, marked as untrusted", async () => {
    const prose = "The harbour opens at dawn, and the boats leave one after another. ".repeat(10);
    const { get, port } = await site(
      page(
        "text/html",
        `<!doctype html><title>Harbour</title><nav><a href="/">Menu</a></nav><script>alert(1)</script>
        <article><h2>Boats</h2><p>${prose}<a href="next">More</a></p>
        <table><tr><th>Boat</th><th>Time</th></tr><tr><td>Anna</td><td>5:00</td></tr></table></article>`,
      ),
    );
    const result = await get();
    expect(inside(result.title)).toBe("Harbour");
    expect(inside(result.text)).toBe(
      `## Boats\n\n${prose}[More](http://site.test:${port}/dir/next)\n\n| Boat | Time |\n| Anna | 5:00 |`,
    );
    expect(inside((await get({ extractMode: "text" })).text)).toBe(
      `Boats\n${prose}More\nBoat\tTime\nAnna\t5:00`,
    );
    expect(await get({ maxChars: 100 })).toMatchObject({ truncated: true, length: 100 });
  });

  it.each([
    ["text/html; charset=EUC-KR", ""],
    ["text/html", '<meta http-equiv="Content-Type" content="text/html; charset=ks_c_5601-1987">'],
  ])("reads Korean sent as %s %s", async (type, meta) => {
    const body = Buffer.concat([Buffer.from(`${meta}<p>`), Buffer.from("bec8b3e7208c63", "hex")]);
    expect(inside((await (await site(page(type, body))).get()).text)).toBe("안녕 똠");
  });

  it("takes the plain text of a page that nests without end", async () => {
    const { get } = await site(page("text/html", `${"<div>".repeat(2000)}deep`));
    expect(inside((await get()).text)).toBe("deep");
  });

  it("only strips the tags of a page that outlasts the deadline", () => {
    const html = `<title>Title</title>${"<div>".repeat(150_000)}deep`;
    expect(extract(html, new URL("http://site.test"), "text", 1)).toEqual({
      extractor: "raw",
      text: "Title deep",
    });
  });

  it("stops at the size limit after decompression, and refuses what is not text", async () => {
    const packed = page("text/plain", gzipSync("a".repeat(5_000_000)), { "content-encoding": "gzip" });
    expect(await (await site(packed)).get()).toMatchObject({
      truncated: true,
      rawLength: 750_000,
      length: 20_000,
    });
    await expect((await site(page("application/pdf", "%PDF"))).get()).rejects.toThrow("not text");
  });

  it("refuses a private address, however it is spelt, before connecting", async () => {
    const { get, requests } = await site(page("text/plain", "inner"));
    for (const host of ["other.test", "127.0.0.1", "0x7f.1", "2130706433", "[::ffff:127.0.0.1]"]) {
      await expect(get({}, host)).rejects.toThrow("private address");
    }
    await expect(get({ url: "data:text/plain,a" })).rejects.toThrow("Only http");
    expect(requests).toEqual([]);
  });

  it("checks each redirect, and looks each hop up only once", async () => {
    const inner = await serve(page("text/plain", "inner"));
    const redirect = (location) => (_, response) => response.writeHead(302, { location }).end();
    await expect((await site(redirect(`http://other.test:${inner.port}`))).get()).rejects.toThrow(
      "private address",
    );
    await expect((await site(redirect("/again"))).get()).rejects.toThrow("more than 3 times");
    expect(inner.requests).toEqual([]);

    const { get, resolveHost } = await site(redirect(`http://site.test:${inner.port}/`));
    expect((await get()).finalUrl).toBe(`http://site.test:${inner.port}/`);
    expect(resolveHost).toHaveBeenCalledTimes(2);
  });

  it("reports an error status and a silent server", async () => {
    const { run, port } = await site((_, response) => response.writeHead(404).end("gone"));
    expect(await run("web_fetch", { url: `http://site.test:${port}` })).toMatchObject({
      isError: true,
      details: { status: 404 },
    });
    await expect((await site(() => {}, { timeoutSeconds: 0.1 })).get()).rejects.toThrow(
      "no answer in 0.1 seconds",
    );
  });

  it("counts only global unicast addresses as public", () => {
    const v4 = ["0.0.0.0", "10.1.1.1", "100.64.0.1", "169.254.1.1", "172.16.0.1", "192.168.0.1", "224.0.0.1"];
    const v6 = [
      "::",
      "::1",
      "::a01:101",
      "::ffff:10.1.1.1",
      "64:ff9b::a01:101",
      "2002:a01:101::",
      "fd00::1",
      "fe80::1",
    ];
    expect([...v4, ...v6, "172.32.0.1", "2400::1"].filter(isPublic)).toEqual(["172.32.0.1", "2400::1"]);
  });
});

describe("web_search", () => {
  const json = (body) => page("application/json", JSON.stringify(body));
  const searcher = (search, env = {}) => setup({ global: { web: { search } } }, () => ({ env }));
  const query = (request) => Object.fromEntries(new URL(request.url, "http://site.test").searchParams);

  it.each([
    [{}, {}, false],
    [{}, { BRAVE_API_KEY: "key" }, true],
    [{ enabled: false }, { BRAVE_API_KEY: "key" }, false],
    [{ apiKey: "${UNSET}" }, {}, false],
    [{ provider: "perplexity", apiKey: "key" }, {}, false],
  ])("with %j and %j is on offer: %s", async (search, env, expected) => {
    expect((await searcher(search, env).offered()).some((tool) => tool.name === "web_search")).toBe(expected);
  });

  it("asks Brave", async () => {
    const hit = { title: "부산", url: "https://a.test/", description: "맑음" };
    const { url, requests } = await serve(json({ web: { results: [hit] } }));
    const { run } = searcher({ baseUrl: url }, { BRAVE_API_KEY: "key" });
    const { details } = await run("web_search", {
      query: "날씨 & a=b",
      count: 50,
      country: "kr",
      freshness: "week",
    });
    expect(query(requests[0])).toMatchObject({
      q: "날씨 & a=b",
      count: "10",
      country: "KR",
      freshness: "pw",
    });
    expect(requests[0].headers["x-subscription-token"]).toBe("key");
    expect(details).toMatchObject({
      kind: "results",
      provider: "brave",
      count: 1,
      results: [{ url: hit.url }],
    });
    expect(inside(details.results[0].snippet)).toBe("맑음");
    const empty = searcher({ baseUrl: (await serve(json({ type: "search" }))).url, apiKey: "key" });
    expect((await empty.run("web_search", { query: "a" })).details.results).toEqual([]);
  });

  it("asks SearXNG, sends it no key, and explains its refusal", async () => {
    const results = ["a", "b"].map((title) => ({
      title,
      url: `https://${title}.test/`,
      publishedDate: null,
    }));
    const { url, requests } = await serve(json({ results }));
    const { run } = searcher({ provider: "searxng", baseUrl: `${url}/searx` }, { BRAVE_API_KEY: "key" });
    expect((await run("web_search", { query: "q", count: 1 })).details.count).toBe(1);
    expect(requests[0].url).toBe("/searx/search?q=q&format=json");
    expect(requests[0].headers["x-subscription-token"]).toBeUndefined();
    const refusing = searcher({ baseUrl: (await serve((_, response) => response.writeHead(403).end())).url });
    await expect(refusing.run("web_search", { query: "q" })).rejects.toThrow("search.formats");
  });
});

it("does not take a SearXNG whose engines are down for one that found nothing", async () => {
  const body = JSON.stringify({ results: [], unresponsive_engines: [["duckduckgo", "timeout"]] });
  const { url } = await serve((_, response) => response.end(body));
  const { run } = setup({ global: { web: { search: { provider: "searxng", baseUrl: url } } } });
  await expect(run("web_search", { query: "q" })).rejects.toThrow("duckduckgo: timeout");
});
