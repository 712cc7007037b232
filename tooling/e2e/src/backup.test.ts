import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { homeWithModel, newHome, WORKSPACE } from "./support/setup.js";
import { hashes, said } from "./support/upstream.js";

const contents = (archive) => gunzipSync(readFileSync(archive)).toString();

it("leaves every secret out unless asked, and names what it left", async () => {
  const home = newHome(`{
    // My models
    models: { providers: { mine: { baseUrl: "http://127.0.0.1:9/v1", apiKey: "SECRET-1" }, other: { baseUrl: "http://127.0.0.1:9/v1", apiKey: "\${MY_KEY}" } } },
    mcp: { $include: "./mcp.json5" },
    channels: { telegram: { tokenFile: "~/.openclaw/bot" } },
    gateway: { auth: { token: "SECRET-2" } },
  }`);
  const servers = {
    a: { command: "a", args: ["--api-key", "SECRET-3"], env: { PAT: "SECRET-4" } },
    b: { url: "http://me:SECRET-5@127.0.0.1:9" },
  };
  const files = {
    "mcp.json5": { servers },
    bot: "SECRET-6",
    ".env": "MY_KEY=SECRET-7",
    "openclaw.json.bak": "SECRET-8",
    "credentials/oauth.json": "SECRET-9",
    "agents/default/agent/auth-profiles.json": { profiles: { a: { provider: "a", key: "SECRET-10" } } },
    "exec-approvals.json": { version: 1, socket: { token: "SECRET-11" } },
    [`${WORKSPACE}/SOUL.md`]: "해적처럼 말한다.",
  };
  for (const [name, content] of Object.entries(files)) home.write(name, content);

  const plain = await home.json("backup", "create");
  expect(contents(plain.path)).not.toContain("SECRET-");
  for (const kept of ["// My models", "${MY_KEY}", "해적처럼"]) expect(contents(plain.path)).toContain(kept);
  expect(plain.leftOut).toContainEqual({
    path: "openclaw.json",
    reason: "gateway.auth.token is now ${SECRET_GATEWAY_AUTH_TOKEN}.",
  });
  const other = newHome();
  await other.json("backup", "restore", plain.path);
  expect(await other.json("config", "validate")).toMatchObject({ valid: true });

  const full = await home.json("backup", "create", "--include-secrets", "-o", "full.tar.gz");
  expect(await other.run("backup", "restore", full.path)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--force"),
  });
  await other.json("backup", "restore", full.path, "--force");
  expect(hashes(other.path())).toEqual(hashes(home.path()));
});

it("is consistent while a gateway is answering", async () => {
  const { home, model } = await homeWithModel(() => "네", {
    gateway: { http: { endpoints: { chatCompletions: { enabled: true } } } },
  });
  const { url, token } = await home.gateway();
  await home.json("agent", "-m", "하나");
  let isBusy = true;
  async function chatter(name) {
    for (let count = 0; isBusy; count++) {
      const body = {
        model: "openclaw",
        user: `${name}${count >> 2}`,
        messages: [{ role: "user", content: "안녕" }],
      };
      const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
      const response = await fetch(`${url}/v1/chat/completions`, {
        method: "POST",
        headers,
        body: JSON.stringify(body),
      });
      expect(await response.text()).toContain("네");
    }
  }
  const load = Promise.all(["a", "b", "c"].map(chatter));
  const { path } = await home.json("backup", "create", "--include-secrets", "-o", join(home.dir, "backups/"));
  isBusy = false;
  await load;
  expect(await home.run("backup", "restore", path, "--force")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Stop it first"),
  });

  const other = newHome();
  expect(await other.json("backup", "verify", path)).toMatchObject({ ok: true, withSecrets: true });
  await other.json("backup", "restore", path);
  const { ok, checked } = await other.json("sessions", "verify");
  expect([ok, checked > 1]).toEqual([true, true]);
  // A reply and its line in the ledger are written one after the other, so only the turns in flight may differ.
  const replies = other.entries().filter(({ message }) => message?.role === "assistant").length;
  expect(Math.abs((await other.json("usage")).total.requests - replies)).toBeLessThanOrEqual(3);
  await other.json("agent", "-m", "둘");
  expect(said(model.requests.at(-1))).toEqual(["하나", "네", expect.stringMatching(/둘$/)]);
});
