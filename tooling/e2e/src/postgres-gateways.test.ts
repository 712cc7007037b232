import { describe, expect, it } from "vitest";
import { chaos } from "./support/chaos.js";
import { usePostgres } from "./support/postgres.js";
import { call, homeWithModel, script, textOf, WORKSPACE } from "./support/setup.js";
import { rawClient, until } from "./support/socket.js";
import { homeWithBot } from "./support/telegram.js";

const db = usePostgres("the tests of many gateways");
const gateway = { auth: { token: "gateway-token" } };
const hooks = { enabled: true, token: "hook-token" };
const ATTENDS = { caps: ["exec-approvals"] };

const twoOf = (home) => Promise.all([home.gateway(), home.gateway()]);
const hook = ({ url }, body) =>
  fetch(`${url}/hooks/agent`, {
    method: "POST",
    headers: { "x-openclaw-token": hooks.token },
    body: JSON.stringify(body),
  });

describe.skipIf(db.skipped)("gateways on one PostgreSQL", () => {
  it("lose and repeat nothing while one is killed, one is frozen and the database crashes", async () => {
    const faults = ["kill", "freeze", "crash"];
    const { counts, wrong } = await chaos(db.server, { faults, leaseSeconds: 2, sessions: 8, calmMs: 600 });
    expect(Object.entries(wrong).filter(([, count]) => count > 0)).toEqual([]);
    expect(counts["sessions taken over"]).toBeGreaterThan(0);
    expect(counts["turns resumed"]).toBeGreaterThan(0);
  }, 180_000);

  it("make one token when they first start together", async () => {
    const { home } = await homeWithModel(script(), { storage: await db.storage() });
    const gateways = await twoOf(home);
    const logs = (await Promise.all(gateways.map(({ stop }) => stop()))).map(({ stderr }) => stderr);
    expect(logs.filter((log) => log.includes("Made a token"))).toHaveLength(1);
  });

  it("stream, stop and approve each other's turns, and keep an answer whose asker has died", async () => {
    const exec = (word) => call("exec", { command: `echo ${word} >> log.txt` });
    const answer = script({ text: "so far", hang: true }, exec("unasked"), "denied", exec("ran"), "done");
    const tools = { exec: { ask: "always" } };
    const { home } = await homeWithModel(answer, { gateway, tools, storage: await db.storage() });
    const [a, b] = await twoOf(home);
    const [atA, atB] = [await rawClient(a), await rawClient(b, { scopes: ["operator.write"] })];

    await atA.send("one");
    await atB.event("chat", ({ message }) => message?.content[0].text === "so far");
    await atB.request("chat.abort", { sessionKey: "main" });
    await atA.event("chat", ({ state }) => state === "aborted");

    await atA.send("nobody can be asked");
    await atB.event("chat", ({ state }) => state === "final");

    const person = await rawClient(b, ATTENDS);
    await atA.send("three");
    const { id, request } = await person.event("exec.approval.requested");
    expect(request.command).toBe("echo ran >> log.txt");
    await a.stop("SIGKILL");
    expect((await person.request("exec.approval.resolve", { id, decision: "allow-once" })).ok).toBe(true);
    expect((await person.request("exec.approval.resolve", { id, decision: "deny" })).ok).toBe(false);
    await person.event("chat", ({ state }) => state === "final");
    expect(home.read(`${WORKSPACE}/log.txt`)).toBe("ran\n");
    expect(person.events("exec.approval.requested")).toHaveLength(1);
  });

  it("poll a bot from one of them, fire each run once, and pass both on", async () => {
    const answer = ({ messages }) => `re ${/say \w+$/.exec(textOf(messages.at(-1)))}`;
    const config = { gateway, hooks, telegram: { allowFrom: [7] }, storage: await db.storage() };
    const { api, home, model } = await homeWithBot(answer, config);
    const both = await twoOf(home);
    const leads = ({ output }) => output.stderr.includes("now runs the chat channels");
    api.say(7, "say one");
    await until(() => api.texts(7).includes("re say one"));
    const [leader, other] = [both.find(leads), both.find((one) => !leads(one))];
    const client = await rawClient(other);
    await until(async () => (await client.request("channels.status")).payload.accounts[0].connected);

    const job = {
      schedule: { kind: "every", everyMs: 1000 },
      payload: { kind: "agentTurn", message: "say tick" },
    };
    const { id } = (await client.request("cron.add", { ...job, delivery: { mode: "none" } })).payload;
    const finished = () => client.events("cron").filter(({ action }) => action === "finished").length;
    await until(() => finished() >= 2);
    await client.request("cron.update", { id, patch: { enabled: false } });
    await until(async () => !(await client.request("cron.get", { id })).payload.state.runId);
    const { entries } = (await client.request("cron.runs", { id })).payload;
    const ticks = model.requests.filter(({ messages }) => textOf(messages.at(-1)).includes("say tick"));
    await until(() => finished() >= entries.length);
    expect([ticks.length, finished()]).toEqual([entries.length, entries.length]);

    await leader.stop("SIGKILL");
    await hook(other, { message: "say hook", deliver: true, to: "7" });
    api.say(7, "say two");
    await until(() => api.texts(7).length >= 3);
    expect(api.texts(7).sort()).toEqual(["re say hook", "re say one", "re say two"]);
    expect(api.calls.filter(({ name }) => name === "getMe")).toHaveLength(2);
  });

  it("bring a sub-agent's result to its parent when the gateway that ran both has died", async () => {
    let tries = 0;
    const answer = ({ messages }) => {
      const last = textOf(messages.at(-1));
      if (last.endsWith("delegate")) return call("sessions_spawn", { task: "count sheep" });
      if (last.includes("count sheep") && messages.at(-1).role === "user")
        return tries++ ? "three sheep" : { hang: true };
      return last.includes("three sheep") ? "told" : "waiting";
    };
    const { home, model } = await homeWithModel(answer, { gateway, storage: await db.storage() });
    const [a, b] = await twoOf(home);
    const atB = await rawClient(b);
    const said = (text) =>
      atB.event("chat", ({ state, message }) => state === "final" && message?.content[0].text === text);
    await (await rawClient(a)).send("delegate");
    await Promise.all([said("waiting"), until(() => tries > 0)]);
    await a.stop("SIGKILL");
    await said("told");
    expect(
      model.requests.filter(({ messages }) => textOf(messages.at(-1)).includes("three sheep")),
    ).toHaveLength(1);
  });

  it("send newcomers and idle clients elsewhere while one drains, and finish its turn", async () => {
    let finish = () => {};
    const finished = new Promise((resolve) => {
      finish = () => resolve("done");
    });
    const { home, model } = await homeWithModel(() => finished, { gateway, storage: await db.storage() });
    const leaving = await home.gateway();
    const [busy, idle] = [await rawClient(leaving), await rawClient(leaving)];
    await busy.request("agent", { message: "go", idempotencyKey: "k" });
    await until(() => model.requests.length > 0);
    const stopped = leaving.stop();
    expect(await idle.closed).toBe(1012);
    await expect(fetch(`${leaving.url}/readyz`)).rejects.toThrow();
    finish();
    expect((await stopped).code).toBe(0);
    expect(JSON.stringify(busy.frames)).toContain('"summary":"completed"');
  });

  it("start without the database, refuse inputs, and serve once it is there", async () => {
    const { home, model } = await homeWithModel(() => "ok", { gateway, hooks, storage: await db.storage() });
    await db.server.stop();
    const started = await home.gateway();
    const readiness = async () => (await fetch(`${started.url}/readyz`)).json();
    expect(await readiness()).toMatchObject({ ready: false, failing: ["storage"] });
    expect((await hook(started, { message: "too soon" })).status).toBe(503);
    await db.server.start();
    await until(async () => (await readiness()).ready);
    expect((await hook(started, { message: "late" })).status).toBe(200);
    await until(() => model.requests.length > 0);
    expect(JSON.stringify(model.requests)).not.toContain("too soon");
    expect((await started.stop()).code).toBe(0);
  });
});
