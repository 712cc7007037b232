import { createServer } from "node:http";
import { zipSync } from "fflate";
import { onTestFinished } from "vitest";

export function zipOf(files: Record<string, string>) {
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
}

/** A loopback registry of either generation with one skill, `demo`. The last of `releases` is the latest. */
export async function startRegistry(generation: 1 | 2) {
  const registry = { url: "", releases: {}, verdict: { decision: "pass" }, requests: [], overrides: {} };
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, registry.url);
    const route = pathname.replace("/api/v1/", "");
    registry.requests.push({ route, token: request.headers.authorization });
    if (registry.overrides[route]) return registry.overrides[route](response);
    const version = searchParams.get("version") ?? Object.keys(registry.releases).at(-1);
    if (route === "download") return response.end(zipOf(registry.releases[version]));
    const row = { score: 1, slug: "demo", summary: searchParams.get("q"), version };
    const routes = {
      search: { results: [generation === 1 ? row : { ...row, source: "clawhub", ownerHandle: "team" }] },
      "skills/demo": { skill: { slug: "demo" }, latestVersion: { version }, owner: { handle: "team" } },
      ...(generation === 2 && {
        "skills/demo/install": {
          ok: true,
          installKind: "archive",
          archive: { version, downloadUrl: `${registry.url}/api/v1/download?version=${version}` },
        },
        "skills/-/security-verdicts": { items: [registry.verdict] },
      }),
    };
    response
      .writeHead(routes[route] ? 200 : 404)
      .end(JSON.stringify(routes[route] ?? { error: "Not found" }));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  registry.url = `http://127.0.0.1:${server.address().port}`;
  return registry;
}
