import * as z from "zod";
import { createRuntime, defineTool, textOf } from "./index.js";
import { memoryLedger, memoryStore, scriptedModel } from "./testing/index.js";

/** A clock that stands still until it is moved, and whose sleeps only move it. */
export function fakeClock(time = Date.parse("2030-01-10T12:00:00Z")) {
  const clock = {
    time,
    sleeps: [],
    now: () => clock.time,
    async sleep(ms) {
      clock.sleeps.push(ms);
      clock.time += ms;
    },
  };
  return clock;
}

/** A runtime with one scripted agent. `restart` gives a new one over the same storage. */
export function setup(script = [], { script: options, approver, store = memoryStore(), ...definition } = {}) {
  const model = scriptedModel(script, options);
  const [ledger, clock] = [memoryLedger(), fakeClock()];
  const world = {
    model,
    store,
    ledger,
    clock,
    approver,
    definition: { model, timeZone: "UTC", ...definition },
    restart() {
      world.runtime = createRuntime({
        store,
        ledger,
        clock,
        approver: world.approver,
        agent: () => world.definition,
      });
    },
    send: async (text, more) => (await world.runtime.submit({ text, ...more })).done,
    /** The texts of the latest request's messages, without their time stamps. */
    said: (request = model.requests.at(-1)) =>
      request.messages.map(({ content }) => textOf(content).replace(/^\[\w{3} .*?\] /, "")),
    async entries() {
      const all = [];
      for await (const { entry } of world.runtime.sessions.entries(await world.runtime.sessions.require({})))
        all.push(entry);
      return all;
    },
  };
  world.restart();
  return world;
}

export function tool(name, run, input = z.looseObject({})) {
  return defineTool({ name, description: name, input, run });
}

/** A tool that says when it has started, and ends when it is told to or aborted. */
export function gatedTool(name = "wait") {
  const gate = { runs: 0 };
  gate.started = new Promise((started) => {
    gate.tool = tool(name, (_, { signal }) => {
      gate.runs++;
      started();
      return new Promise((resolve, reject) => {
        gate.finish = () => resolve("finished");
        signal.addEventListener("abort", () => reject(signal.reason));
      });
    });
  });
  return gate;
}

export function nextEvent(runtime, matches) {
  return new Promise((resolve) => runtime.subscribe((event) => matches(event) && resolve(event)));
}

export const GUEST = { source: "user", sender: "guest", chat: "direct" };
export const GROUP = { source: "user", sender: "owner", chat: "group" };
