import { setTimeout as sleep } from "node:timers/promises";
import { emptyHome } from "@openclaw/e2e/home";
import { call, modelServer, textOf } from "@openclaw/e2e/model-server";

const KILLS = 200;
const SESSIONS = ["a", "b", "c", "d"];
const HOOKS = { enabled: true, token: "hook-token", allowRequestSessionKey: true };

/** Kills a busy gateway at random moments, then counts what was lost, repeated or broken. */
export async function run() {
  let effects = 0;
  let invalid = 0;
  const model = await modelServer(
    ({ messages, tools }) => {
      if (!isValid(messages)) invalid++;
      return tools && messages.at(-1).role === "user"
        ? call("exec", { command: `echo ${effects++} >> effects.txt` })
        : "done";
    },
    { record: false },
  );
  const home = emptyHome({
    ...model.config({ contextWindow: 8000 }),
    hooks: HOOKS,
    tools: { exec: { mode: "full" } },
  });
  const acknowledged = [];
  const send = async (url, sessionKey, message) => {
    const body = JSON.stringify({ sessionKey, message });
    const response = await fetch(`${url}/hooks/agent`, {
      method: "POST",
      headers: { "x-openclaw-token": HOOKS.token },
      body,
    }).catch(() => undefined);
    if (response?.ok) acknowledged.push(message);
  };

  for (let kill = 0; kill < KILLS; kill++) {
    const gateway = await home.gateway();
    const sending = SESSIONS.map((key) =>
      sleep(Math.random() * 300).then(() => send(gateway.url, key, `input ${kill} ${key}`)),
    );
    await sleep(Math.random() * 500);
    await gateway.stop("SIGKILL");
    await Promise.all(sending);
  }
  await home.gateway();
  const last = [];
  // A failure here shows in the count of broken sessions.
  for (const key of SESSIONS) last.push(await home.run("agent", "--session-key", key, "-m", "still there?"));

  const entries = home.entries();
  const said = entries.flatMap(({ message }) => (message?.role === "user" ? textOf(message) : []));
  const ran = home.read("agents/default/workspace/effects.txt").trim().split("\n");
  const ofType = (type) => entries.filter(({ customType }) => customType === `openclaw.${type}`);
  console.table({
    "kill -9s": KILLS,
    "inputs acknowledged": acknowledged.length,
    "turns resumed": ofType("turn_resumed").length,
    compactions: entries.filter(({ type }) => type === "compaction").length,
    "inputs lost": acknowledged.filter((message) => !said.includes(message)).length,
    "inputs taken twice": acknowledged.filter(
      (message) => said.indexOf(message) !== said.lastIndexOf(message),
    ).length,
    "turns that failed": ofType("turn_ended").filter(({ data }) => data.status !== "ok").length,
    "effects repeated": ran.length - new Set(ran).size,
    "invalid requests": invalid,
    "sessions broken": last.filter(({ code }) => code !== 0).length,
    "damaged lines": JSON.parse((await home.run("sessions", "verify", "--json")).stdout).problems.length,
  });
  model.close();
  await home.remove();
}

function isValid(messages) {
  let awaited = [];
  for (const { role, tool_call_id: id, tool_calls: calls = [] } of messages) {
    if (role === "tool" ? awaited.shift() !== id : awaited.length > 0) return false;
    if (role !== "tool") awaited = calls.map((made) => made.id);
  }
  return awaited.length === 0;
}
