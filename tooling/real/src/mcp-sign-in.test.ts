import { createHash } from "node:crypto";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { call } from "@openclaw/e2e/model-server";
import { expect, it } from "vitest";
import * as z from "zod";
import { scriptedHome } from "./support/scripted-home.js";
import { site } from "./support/site.js";

/** The SDK's server behind a stand-in for RFC 9728, 8414, 7591 and 7636. Each refresh token works once. */
async function guardedServer() {
  const server = await site();
  const { url } = server;
  const state = { issued: 0, access: "", challenge: "" };
  const json = (answer) => (_, response, body) => {
    response.setHeader("content-type", "application/json");
    return JSON.stringify(answer(body, response));
  };
  Object.assign(server.pages, {
    "/about": json(() => ({ resource: `${url}/mcp`, authorization_servers: [url] })),
    "/.well-known/oauth-authorization-server": json(() => ({
      issuer: url,
      authorization_endpoint: `${url}/authorize`,
      token_endpoint: `${url}/token`,
      registration_endpoint: `${url}/register`,
      response_types_supported: ["code"],
      code_challenge_methods_supported: ["S256"],
    })),
    "/register": json((body) => ({ ...JSON.parse(body), client_id: "c1" })),
    "/authorize"(request, response) {
      const asked = new URL(request.url, url).searchParams;
      state.challenge = asked.get("code_challenge");
      response.writeHead(302, {
        location: `${asked.get("redirect_uri")}?code=k&state=${asked.get("state")}`,
      });
    },
    "/token": json((body, response) => {
      const given = new URLSearchParams(body);
      const proof = createHash("sha256")
        .update(given.get("code_verifier") ?? "")
        .digest("base64url");
      if (proof !== state.challenge && given.get("refresh_token") !== `refresh-${state.issued}`) {
        response.statusCode = 400;
        return { error: "invalid_grant" };
      }
      state.access = `access-${++state.issued}`;
      return { access_token: state.access, refresh_token: `refresh-${state.issued}`, token_type: "Bearer" };
    }),
    async "/mcp"(request, response, body) {
      if (request.headers.authorization !== `Bearer ${state.access}`)
        return void response.writeHead(401, {
          "www-authenticate": `Bearer resource_metadata="${url}/about"`,
        });
      if (request.method !== "POST") return void response.writeHead(405);
      const mcp = new McpServer({ name: "docs", version: "1" });
      mcp.registerResource("guide", "docs://guide", {}, ({ href }) => ({
        contents: [{ uri: href, text: "Turn it off and on." }],
      }));
      mcp.registerPrompt(
        "review",
        { argsSchema: { lang: z.string(), code: z.string() } },
        ({ lang, code }) => ({
          messages: [{ role: "user", content: { type: "text", text: `Review this ${lang}: ${code}` } }],
        }),
      );
      const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
      await mcp.connect(transport);
      await transport.handleRequest(request, response, JSON.parse(body));
    },
  });
  return { url, state };
}

it("signs in with and without a browser here, refreshes, reads resources and runs prompts", async () => {
  const { url, state } = await guardedServer();
  const home = await scriptedHome({ mcp: { servers: { docs: { url: `${url}/mcp` } } } });
  const notices = async () =>
    (await home.run("agent", "-m", "Hi", "--session-key", crypto.randomUUID())).stderr;
  async function startLogin() {
    const login = home.start(["mcp", "login", "docs"]);
    await expect
      .poll(() => login.output.stdout + login.output.stderr, { timeout: 20_000 })
      .toContain("/authorize?");
    return { ...login, address: /http\S+/.exec(login.output.stdout)[0] };
  }
  expect(await notices()).toContain("openclaw mcp login docs");

  const here = await startLogin();
  await fetch(here.address);
  expect(await here.done).toMatchObject({ code: 0 });
  const read = call("docs__resources_read", { uri: "docs://guide" });
  expect(await home.turn("Read", call("docs__resources_list", {}), read)).toEqual([
    expect.stringContaining("docs://guide"),
    expect.stringContaining("Turn it off and on."),
  ]);
  state.access = "expired";
  expect((await home.turn("Again", read))[0]).toContain("Turn it off and on.");
  expect(state.issued).toBe(2);
  await home.json("agent", "-m", "/docs__review 파이썬 x = 1", "--session-key", "prompted");
  expect(JSON.stringify(home.model.requests.at(-1))).toContain("Review this 파이썬: x = 1");
  expect(JSON.stringify(home.entries())).toContain("the prompt review of the MCP server docs");
  expect(JSON.stringify(home.entries()) + home.read("openclaw.json")).not.toMatch(/(access|refresh)-\d/);

  await home.json("mcp", "logout", "docs");
  expect((await home.turn("Again", read))[0]).toContain("openclaw mcp login docs");
  const away = await startLogin();
  away.child.kill();
  const ended = (await fetch(away.address, { redirect: "manual" })).headers.get("location");
  expect((await home.run("mcp", "login", "docs", "--code", `${ended}x`)).stderr).toContain(
    "not from the latest sign-in",
  );
  await home.json("mcp", "login", "docs", "--code", ended);
  expect((await home.turn("Again", read))[0]).toContain("Turn it off and on.");
});
