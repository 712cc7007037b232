import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { createServer as createSecureServer, get } from "node:https";
import { connect, createServer as createRelay } from "node:net";
import { pipeline } from "node:stream";
import { fileURLToPath } from "node:url";
import { BIN } from "@openclaw/e2e/home";
import { call, textOf } from "@openclaw/e2e/model-server";
import { expect, it, onTestFinished } from "vitest";
import { botApi, TOKEN } from "../../../packages/channels/src/telegram/bot-api.fixture.js";
import { scriptedHome } from "./support/scripted-home.js";
import { site } from "./support/site.js";

const SOON = { timeout: 30_000 };

function started(program, args, options) {
  const child = spawn(program, args, options);
  const running = { child, output: "" };
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => {
      running.output += text;
    });
  onTestFinished(async () => void (child.kill() && (await once(child, "close"))));
  return running;
}

async function listening(server, ...where) {
  await once(server.listen(...(where.length > 0 ? where : [0, "127.0.0.1"])), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

async function freePort() {
  const server = createServer();
  const port = await listening(server);
  await once(server.close(), "close");
  return port;
}

function certificateIn(home, names) {
  const [key, cert] = [home.path("key.pem"), home.path("cert.pem")];
  const subject = ["-subj", "/CN=test", "-addext", `subjectAltName=${names.map((name) => `DNS:${name}`)}`];
  execFileSync(
    "openssl",
    ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", cert, ...subject],
    { stdio: "ignore" },
  );
  return { key, cert };
}

it("passes a turn, a search, pages, a command and a Telegram reply through tinyproxy, with no other way out", async () => {
  const [api, web] = [
    await botApi(),
    await site({
      "/search": JSON.stringify({ results: [{ title: "Found it", url: "https://a.example" }] }),
      "/page": "Proxied page",
    }),
  ];
  onTestFinished(() => api.close());
  const home = await scriptedHome();
  const behind = { "model.example": home.model.baseUrl, "bot.example": api.url, "web.example": web.url };
  const { key, cert } = certificateIn(home, Object.keys(behind));
  const front = (incoming, response) => {
    const { method, headers, url: path } = incoming;
    const onward = request(
      behind[headers.host.split(":")[0]] ?? web.url,
      { method, headers, path },
      (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward.on("error", () => response.destroy()));
  };
  const secure = await listening(
    createSecureServer({ key: readFileSync(key), cert: readFileSync(cert) }, front),
  );
  const plain = await listening(createServer(front));

  // Only the proxy knows these names. The gateway's namespace reaches it through a socket file, and has nothing else.
  const port = await freePort();
  home.write("hosts", `127.0.0.1 ${Object.keys(behind).join(" ")}\n`);
  home.write("tinyproxy.conf", `Port ${port}\nListen 127.0.0.1\nBasicAuth me secret\nLogLevel Connect\n`);
  const all = ["--dev-bind", "/", "/", "--unshare-pid", "--proc", "/proc", "--die-with-parent"];
  const proxy = started("bwrap", [
    ...all,
    "--ro-bind",
    home.path("hosts"),
    "/etc/hosts",
    "tinyproxy",
    "-d",
    "-c",
    home.path("tinyproxy.conf"),
  ]);
  await listening(
    createRelay((socket) => pipeline(socket, connect(port, "127.0.0.1"), socket, () => {})),
    `${home.dir}/way-out`,
  );
  const isUp = () => once(connect(port, "127.0.0.1").end(), "connect").then(Boolean, () => proxy.output);
  await expect.poll(isUp, SOON).toBe(true);

  const config = home.model.config();
  config.models.providers.mock.baseUrl = `https://model.example:${secure}/v1`;
  home.write("openclaw.json", {
    ...config,
    security: { containment: "on" },
    browser: { enabled: true, noSandbox: true },
    tools: { web: { search: { provider: "searxng", baseUrl: `https://web.example:${secure}` } } },
    channels: { telegram: { botToken: TOKEN, apiRoot: `https://bot.example:${secure}`, allowFrom: [11] } },
  });
  await home.json("access", "add", "--host", `web.example:${plain}`);
  const [page, securePage] = [`http://web.example:${plain}/page`, `https://web.example:${secure}/page`];
  home.steps.push(
    call("web_search", { query: "it" }),
    call("web_fetch", { url: securePage }),
    call("web_fetch", { url: page }),
    call("exec", { command: `curl -sS ${page} && curl -sSp ${page}` }),
    call("browser", { action: "navigate", targetUrl: page }),
    call("web_fetch", { url: "http://wiki.internal/" }),
    "프록시를 지났어요",
  );
  const address = "http://me:secret@127.0.0.1:3128";
  const inside = fileURLToPath(new URL("support/behind-proxy.js", import.meta.url));
  const gateway = started(
    "unshare",
    [
      ...(process.getuid() === 0 ? [] : ["--map-root-user"]),
      "--net",
      process.execPath,
      inside,
      `${home.dir}/way-out`,
      BIN,
      "gateway",
      "--port",
      "0",
    ],
    {
      env: { ...home.env, HTTPS_PROXY: address, HTTP_PROXY: address, NODE_EXTRA_CA_CERTS: cert },
    },
  );
  api.say(11, `Read ${securePage} and http://wiki.internal/`);
  await expect.poll(() => api.texts(11).at(-1) ?? gateway.output, SOON).toBe("프록시를 지났어요");
  expect(
    home.model.requests
      .at(-1)
      .messages.filter(({ role }) => role === "tool")
      .map(textOf),
  ).toEqual(
    [
      "Found it",
      "Proxied page",
      "Proxied page",
      "Proxied pageProxied page",
      "Proxied page",
      "is a private address",
    ].map((text) => expect.stringContaining(text)),
  );
  const asked = [...proxy.output.matchAll(/Request \(.*?\): \w+ (?:http:\/\/)?([\w.-]+)/g)].map(
    ([, host]) => host,
  );
  expect([...new Set(asked)].sort()).toEqual(Object.keys(behind).sort());
});

it("tells clients apart behind nginx, set up as the guide says", async () => {
  const home = await scriptedHome({
    gateway: { trustedProxies: ["127.0.0.1"], controlUi: { allowedOrigins: ["https://claw.example.com"] } },
  });
  const gateway = await home.gateway();
  const { key, cert } = certificateIn(home, ["claw.example.com"]);
  const port = await freePort();
  const guide = readFileSync(new URL("../../../docs/proxies.md", import.meta.url), "utf8");
  const server = /```nginx\n(.*?)```/s
    .exec(guide)[1]
    .replace("443", `127.0.0.1:${port}`)
    .replace("http://127.0.0.1:18789", gateway.url)
    .replace(/\S+fullchain.pem/, cert)
    .replace(/\S+privkey.pem/, key);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path tmp;`)
    .join(" ");
  home.write(
    "nginx.conf",
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${temporary} ${server} }`,
  );
  started("/usr/sbin/nginx", ["-p", home.path(), "-c", home.path("nginx.conf"), "-e", "stderr"]);
  const statusFrom = (localAddress, headers) =>
    new Promise((resolve) => {
      const options = {
        localAddress,
        ca: readFileSync(cert),
        agent: false,
        headers: { host: "claw.example.com", ...headers },
      };
      get(`https://127.0.0.1:${port}${headers.upgrade ? "/" : "/metrics"}`, options, (response) =>
        resolve(response.resume().statusCode),
      )
        .on("upgrade", (_, socket) => socket.destroy() && resolve(101))
        .on("error", () => resolve(0));
    });
  const right = { authorization: `Bearer ${gateway.token}` };
  await expect.poll(() => statusFrom("127.0.0.3", right), SOON).toBe(200);
  for (let guess = 0; guess < 10; guess++)
    expect(
      await statusFrom("127.0.0.2", { authorization: "Bearer wrong", "x-forwarded-for": `192.0.2.${guess}` }),
    ).toBe(401);
  expect([await statusFrom("127.0.0.2", right), await statusFrom("127.0.0.3", right)]).toEqual([429, 200]);
  const socket = {
    connection: "upgrade",
    upgrade: "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": btoa("0123456789abcdef"),
  };
  expect(await statusFrom("127.0.0.3", socket)).toBe(101);
  expect((await home.run("logs", "--json")).stdout).toContain("127.0.0.2");
});
