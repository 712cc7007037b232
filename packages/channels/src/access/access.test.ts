import { memoryRecords } from "@openclaw/core/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { admit, ownersOn } from "./admit.js";
import { Pairing } from "./pairing.js";
import { boundAgent, sessionKeyOf } from "./routing.js";

const account = (rules) => ({ channel: "telegram", accountId: "default", rules });
const paired = [{ id: "2", name: "", accountId: "default", role: "guest" }];
const judge = (rules, id, message) =>
  admit(account(rules), { sender: { id, name: "" }, ...message }, { owners: ["1"], paired });

it.each([
  [{}, ["owner", "guest", "pair"]],
  [{ allowFrom: [" TG:3 ", "discord:4"] }, ["owner", "guest", "guest"]],
  [{ dmPolicy: "allowlist", allowFrom: [1] }, ["owner", "ignore", "ignore"]],
  [{ dmPolicy: "open", allowFrom: ["*"] }, ["owner", "guest", "guest"]],
  [{ dmPolicy: "disabled", allowFrom: ["*"] }, ["ignore", "ignore", "ignore"]],
])("admits the owner, a paired guest and a stranger to a direct chat under %j", (rules, expected) => {
  expect(["1", "2", "3"].map((id) => judge(rules, id, { kind: "direct", chat: { to: id } }))).toEqual(
    expected,
  );
});

it.each([
  [{}, true, ["owner", "ignore"]],
  [{}, false, ["ignore", "ignore"]],
  [{ groupAllowFrom: [2] }, true, ["owner", "guest"]],
  [{ groupPolicy: "open", groups: { "-8": {} } }, true, ["ignore", "ignore"]],
  [{ groupPolicy: "open", groups: { "*": { requireMention: false } } }, false, ["owner", "guest"]],
  [
    { groupPolicy: "open", groups: { "-9": { topics: { 5: { allowFrom: [] } } } } },
    true,
    ["owner", "ignore"],
  ],
  [{ groupPolicy: "disabled" }, true, ["ignore", "ignore"]],
])("admits to a group's topic under %j, mentioned: %s", (rules, mentioned, expected) => {
  const message = { kind: "group", chat: { to: "-9", threadId: "5" }, mentioned };
  expect(["1", "2"].map((id) => judge(rules, id, message))).toEqual(expected);
});

it("makes an owner only of someone who is singled out", () => {
  const owners = (allowFrom, more) =>
    ownersOn("telegram", { accounts: [account({ allowFrom })], paired, ...more });
  expect([owners([5]), owners([5, 6]), owners(["*"]), owners([], { named: ["*"] })]).toEqual([
    ["5"],
    [],
    [],
    [],
  ]);
  expect(owners([5], { named: ["telegram:7", "slack:8"] })).toEqual(["7"]);
  expect(owners([5], { paired: [{ id: "9", role: "owner" }] })).toEqual(["9"]);
});

it("keeps three codes at most, each for an hour", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const pairing = new Pairing(memoryRecords());
  const ask = (id) => pairing.request("telegram", "default", { id, name: id });
  const [a, b] = [await ask("a"), await ask("b"), await ask("c")];
  expect([await ask("a"), await ask("d")]).toEqual([a, undefined]);
  expect(await pairing.approve("telegram", ` ${a.toLowerCase()}`, "guest")).toMatchObject({ id: "a" });
  vi.advanceTimersByTime(3_600_000);
  await expect(pairing.approve("telegram", b, "guest")).rejects.toThrow(/lasts an hour/);
});

it("routes by the most specific binding", () => {
  const bindings = [
    { agentId: "any", match: { channel: "telegram", accountId: "*" } },
    { agentId: "first", match: { channel: "telegram" } },
    { agentId: "second", match: { channel: "telegram" } },
    { agentId: "peer", match: { channel: "telegram", peer: { kind: "group", id: -9 } } },
  ];
  const route = (accountId, to) => boundAgent({ bindings }, { channel: "telegram", accountId, to }, "group");
  expect([route("default", "-9"), route("default", "-8"), route("ops", "-9")]).toEqual([
    "peer",
    "first",
    "any",
  ]);
});

it("names sessions by dmScope, and keeps guests out of the main one", () => {
  const address = { channel: "telegram", accountId: "ops", to: "5" };
  const key = (session, sender = "owner") => sessionKeyOf({ session }, address, { sender, chat: "direct" });
  expect([key({}), key({}, "guest"), key({ dmScope: "per-account-channel-peer" })]).toEqual([
    "main",
    "telegram:direct:5",
    "telegram:ops:direct:5",
  ]);
  expect(key({ dmScope: "per-peer", identityLinks: { mina: ["telegram:5"] } })).toBe("direct:mina");
  expect(sessionKeyOf({}, { ...address, threadId: "3" }, { sender: "owner", chat: "group" })).toBe(
    "telegram:group:5:topic:3",
  );
});
