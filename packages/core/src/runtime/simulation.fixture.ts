import { setImmediate as tick } from "node:timers/promises";
import { fakeClock, tool } from "../harness.fixture.js";
import { createRuntime, ModelError, textOf } from "../index.js";
import { memoryStore, reply, requestProblems, scriptedModel, toolCall } from "../testing/index.js";

const FAULTS = ["overloaded", "rate_limit", "network", "overflow", "auth"];
const MODES = ["steer", "followup", "collect", "interrupt"];
const never = () => new Promise(() => {});

function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return (state >>> 8) % below;
  };
}

/** One process's view of a store. At operation `crashAt` it dies: part of that write lands, and nothing after. */
function mortal(store, crashAt, random, how) {
  const held = new Set();
  const life = { operations: 0, dead: false };
  let died = () => {};
  life.death = new Promise((resolve) => {
    died = resolve;
  });
  async function operation(whole, partly = async () => {}) {
    if (life.dead) return never();
    if (life.operations++ !== crashAt) return whole();
    if (how === "full disk") throw new Error("disk full");
    life.dead = true;
    await partly();
    for (const writer of held) await writer.release({ unfinished: true });
    died();
    return never();
  }
  life.store = {
    ...store,
    bind: (...args) =>
      operation(
        () => store.bind(...args),
        () => random(2) && store.bind(...args),
      ),
    async acquire(...args) {
      const writer = await operation(() => store.acquire(...args));
      if (life.dead) return writer.release({ unfinished: true }).then(never);
      held.add(writer);
      return {
        notices: [],
        append: (lines) =>
          operation(
            () => writer.append(lines),
            () => writer.append(lines.slice(0, random(lines.length + 1))),
          ),
        release: (options) =>
          how === "full disk"
            ? writer.release(options)
            : operation(() => held.delete(writer) && writer.release(options)),
      };
    },
  };
  return life;
}

/**
 * Random inputs, provider faults, aborts and compactions on two sessions, with one failure at storage operation
 * `crashAt` and then a restart. Gives the promises that were broken. `sabotage` may tamper with what is recovered.
 */
export async function simulate(seed, crashAt, { how = "crash", sabotage = (store) => store } = {}) {
  const random = seeded(seed);
  const store = memoryStore();
  const acknowledged = [];
  const effects = [];
  let nonce = 0;
  const model = scriptedModel([], {
    contextWindow: 1500,
    async otherwise({ system }, { onDelta }) {
      await tick();
      const roll = random(10);
      if (roll < 2) onDelta({ type: "text", text: "partial" });
      if (roll < 2) throw new ModelError(FAULTS[random(FAULTS.length)], "fault");
      if (roll < 6 || system.startsWith("Summarise")) return reply("대답 ".repeat(1 + random(80)));
      const calls = Array.from({ length: 1 + random(2) }, () =>
        toolCall("effect", { n: nonce++ }, `id${random(2)}`),
      );
      return { stopReason: "toolUse", content: calls.flatMap(({ content }) => content) };
    },
  });
  const effect = tool("effect", async ({ n }) => {
    effects.push(n);
    await tick();
    return "결과 ".repeat(random(100));
  });
  const asks = {
    name: "asks",
    policy: ({ args }) => (args.n % 3 ? { kind: "allow" } : { kind: "ask", question: "?" }),
  };
  const approver = () => tick(random(4) ? "allow-once" : "deny");
  const start = (view) =>
    createRuntime({
      store: view,
      approver,
      clock: fakeClock(),
      agent: () => ({ model, tools: [effect], extensions: [asks] }),
    });

  const life = mortal(store, crashAt, random, how);
  const first = start(life.store);
  async function live() {
    const running = [];
    for (let index = 0; index < 10 && !life.dead; index++) {
      const sessionKey = `s${random(2)}`;
      const roll = random(10);
      const input = {
        sessionKey,
        key: `k${index}`,
        text: `input ${index} ${"말".repeat(random(200))}`,
        mode: MODES[random(4)],
      };
      const receipt = await first
        .submit(roll < 2 ? { sessionKey, text: random(3) ? "/stop" : "/compact" } : input)
        .catch(() => undefined);
      if (receipt?.status === "accepted") acknowledged.push(input);
      running.push(receipt?.done);
      for (let pause = random(8) - 3; pause > 0; pause--) await tick();
    }
    await Promise.all(running);
    await first.close({ graceMs: 10_000 });
  }
  await Promise.race([live(), life.death]);

  const second = start(sabotage(store));
  await second.start();
  // A sender that is unsure sends again, and then one more message shows that each session still works.
  const inputs = [
    ...acknowledged.slice(-1),
    ...["s0", "s1"].map((sessionKey) => ({ sessionKey, text: "last", mode: "followup" })),
  ];
  const results = await Promise.all(inputs.map(async (input) => (await second.submit(input)).done));
  await second.close({ graceMs: 10_000 });

  const entries = [];
  for (const session of await start(store).sessions.list("default")) {
    for await (const { entry } of start(store).sessions.entries(session)) entries.push(entry);
  }
  const count = (matches) => entries.filter(matches).length;
  const violations = [
    ...model.requests.flatMap(requestProblems),
    ...effects.filter((n, index) => effects.indexOf(n) !== index).map((n) => `effect ${n} ran twice`),
    ...results
      .filter(({ error }) => error?.code === "internal")
      .map(({ error }) => `a turn broke: ${error.message}`),
    ...(await store.unfinished()).map(() => "work was left unfinished"),
    ...acknowledged.flatMap(({ key, text }) => {
      const said = count((entry) => entry.type === "user" && textOf(entry.content) === text);
      const ended = count((entry) => entry.type === "turn_ended" && entry.inputs.includes(key));
      const stopped = count((entry) => entry.type === "inputs_dropped" && entry.keys.includes(key));
      return said === ended && said + stopped === 1
        ? []
        : `input ${key} was said ${said}, ended ${ended}, stopped ${stopped} times`;
    }),
  ];
  return { violations, crashed: life.operations > crashAt, kinds: entries.map(({ type }) => type) };
}
