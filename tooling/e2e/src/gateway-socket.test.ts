import { createHash, generateKeyPairSync, sign } from "node:crypto";
import { expect, it } from "vitest";
import { call, homeWithModel, script, textOf, WORKSPACE } from "./support/setup.js";
import { rawClient, until } from "./support/socket.js";

const isFinal = ({ state }) => state !== "delta";

async function serving(answer, options) {
  const { home, model } = await homeWithModel(answer, options);
  return { home, model, gateway: await home.gateway() };
}

it("chats on protocols 3 and 4 at once, answering each request before its events", async () => {
  const { gateway, model } = await serving(script(call("ls", {}), { text: ["네, ", "알겠습니다."] }));
  const [old, current] = [
    await rawClient(gateway, { minProtocol: 3, maxProtocol: 3 }),
    await rawClient(gateway, { caps: ["tool-events"] }),
  ];
  expect([old.hello.payload.protocol, current.hello.payload.protocol]).toEqual([3, 4]);
  expect((await current.send("안녕", "k1", "agent:main:main")).payload).toEqual({
    runId: "k1",
    status: "started",
  });
  for (const client of [old, current])
    expect(textOf((await client.event("chat", isFinal)).message)).toBe("네, 알겠습니다.");
  expect(current.frames.slice(0, 3).map(({ type }) => type)).toEqual(["event", "res", "res"]);
  expect(
    current
      .events("chat")
      .map(({ deltaText = "" }) => deltaText)
      .join(""),
  ).toBe("네, 알겠습니다.");
  expect(current.events("chat")[0].sessionKey).toBe("agent:main:main");
  expect(old.events("chat").filter((event) => "deltaText" in event)).toEqual([]);
  const toolPhases = (client) =>
    client.events("agent").flatMap(({ stream, data }) => (stream === "tool" ? data.phase : []));
  expect([toolPhases(old), toolPhases(current)]).toEqual([[], ["start", "result"]]);

  expect((await current.send("again", "k1")).payload.status).toBe("ok");
  expect((await current.request("agent.wait", { runId: "k1" })).payload.status).toBe("ok");
  await current.send("/status");
  expect(textOf((await current.event("chat", ({ runId }) => runId === "/status")).message)).toContain(
    "mock/m1",
  );
  expect(model.requests).toHaveLength(2);

  // Whatever hello-ok lists has to exist. A list is no valid parameter, so nothing runs.
  const replies = await Promise.all(
    current.hello.payload.features.methods.map((method) => current.request(method, [])),
  );
  expect(new Set(replies.map(({ error }) => error.details.reason))).toEqual(new Set(["invalid_params"]));
});

it("refuses what it should, with the documented codes", async () => {
  const { gateway } = await serving();
  const refusal = async (...args) => {
    const { hello, closed } = await rawClient(gateway, ...args);
    return [hello.error.details.code, await closed, hello.error.message];
  };
  expect(await refusal({ auth: { token: "wrong" } })).toEqual([
    "AUTH_TOKEN_MISMATCH",
    1008,
    expect.any(String),
  ]);
  expect(await refusal({ auth: {} }, { headers: { "x-forwarded-for": "192.0.2.1" } })).toContain(
    "AUTH_TOKEN_MISSING",
  );
  expect((await refusal({ minProtocol: 5, maxProtocol: 5 })).slice(0, 2)).toEqual([
    "PROTOCOL_MISMATCH",
    1002,
  ]);
  expect((await refusal({}, { origin: "https://elsewhere.example" }))[2]).toContain(
    "gateway.controlUi.allowedOrigins",
  );
  expect(await refusal({ client: {} })).toContain(1008);

  const reader = await rawClient(gateway, { scopes: ["operator.read"] });
  expect((await reader.send("hi")).error).toMatchObject({
    code: "FORBIDDEN",
    details: { missingScope: "operator.write" },
  });
  reader.socket.send("not json");
  expect((await reader.request("constructor")).error.code).toBe("INVALID_REQUEST");
  expect((await reader.request("health")).payload.ok).toBe(true);
  reader.socket.send("x".repeat(26 * 1024 * 1024));
  expect(await reader.closed).toBe(1009);
});

it("pairs a remote device only when the owner approves, and then takes its own token", async () => {
  const { gateway, home } = await serving();
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const { x } = publicKey.export({ format: "jwk" });
  const id = createHash("sha256").update(Buffer.from(x, "base64url")).digest("hex");
  const connect = async (token, scope = "operator.read", signedScope = scope) => {
    const params = ({ nonce, ts }) => {
      const signed = `v3|${id}|gateway-client|backend|operator|${signedScope}|${ts}|${token}|${nonce}|linux|`;
      const signature = sign(null, Buffer.from(signed), privateKey).toString("base64url");
      return {
        auth: { token },
        scopes: [scope],
        device: { id, publicKey: x, signature, signedAt: ts, nonce },
      };
    };
    return (await rawClient(gateway, params, { headers: { "x-forwarded-for": "192.0.2.1" } })).hello;
  };
  expect((await connect(gateway.token, "operator.admin", "operator.read")).error.details.code).toBe(
    "DEVICE_AUTH_SIGNATURE_INVALID",
  );
  const { code, requestId } = (await connect(gateway.token)).error.details;
  expect(code).toBe("PAIRING_REQUIRED");
  await home.json("devices", "approve", requestId);
  const { deviceToken } = (await connect(gateway.token)).payload.auth;
  expect((await connect(deviceToken)).payload.auth.scopes).toEqual(["operator.read"]);
  expect((await connect(deviceToken, "operator.admin")).error.details.code).toBe("PAIRING_REQUIRED");
  await home.json("devices", "remove", id);
  expect((await connect(deviceToken)).ok).toBe(false);
});

it("lets a client that left in mid-reply resume from a sequence number", async () => {
  const { gateway } = await serving(script("first", { text: ["half ", "a reply"], hang: true }));
  const leaver = await rawClient(gateway);
  await leaver.send("one");
  await leaver.event("chat", isFinal);
  const { seq } = (await leaver.request("sessions.get", { key: "main" })).payload;
  await leaver.send("two");
  await leaver.event("chat", ({ message }) => textOf(message) === "half a reply");
  leaver.socket.terminate();

  const back = await rawClient(gateway);
  await back.request("sessions.follow", { after: seq });
  expect(back.events("session.event").map(({ entry, text }) => entry?.type ?? text)).toEqual([
    "input",
    "user",
    "half a reply",
  ]);
  expect((await back.request("chat.abort", { sessionKey: "main" })).payload.runIds).toEqual(["two"]);
  expect(await back.event("chat", isFinal)).toMatchObject({
    state: "aborted",
    message: { content: [{ text: "half a reply" }] },
  });
});

it("keeps a pending approval across kill -9, and runs the command once it is allowed", async () => {
  const answer = script(call("exec", { command: "echo ran >> log.txt" }), "done");
  const { gateway, home } = await serving(answer, { tools: { exec: { ask: "always" } } });
  const before = await rawClient(gateway, { caps: ["exec-approvals"] });
  await before.send("go");
  const { id } = await before.event("exec.approval.requested");
  await gateway.stop("SIGKILL");

  const after = await rawClient(await home.gateway(), { caps: ["exec-approvals"] });
  expect(await after.event("exec.approval.requested")).toMatchObject({
    id,
    request: { command: "echo ran >> log.txt" },
  });
  await after.request("exec.approval.resolve", { id, decision: "allow-once" });
  await after.event("chat", ({ state }) => state === "final");
  expect(home.read(`${WORKSPACE}/log.txt`)).toBe("ran\n");
});

it("drops a client that does not read, and serves the others", async () => {
  const { gateway, home } = await serving(() => "x".repeat(3_000_000), {
    model: { contextWindow: 10_000_000 },
  });
  const [slow, quick] = [await rawClient(gateway), await rawClient(gateway, { caps: ["quiet"] })];
  slow.socket.pause();
  for (const key of ["a", "b", "c"]) {
    await quick.send("hi", key, key);
    expect((await quick.request("agent.wait", { runId: key })).payload.status).toBe("ok");
  }
  await until(() => home.read("logs/gateway.log").includes("not reading"));
  expect((await quick.request("health")).ok).toBe(true);
});
