import { StorageAway } from "@openclaw/core";
import { memoryRecords } from "@openclaw/core/testing";
import { expect, it } from "vitest";
import { Outbox } from "./outbox.js";

it("sends a letter once when the storage goes away just after the service has taken it", async () => {
  const [tables, sent] = [new Map(), []];
  let failures = 0;
  const storage = {
    records(name) {
      const table = tables.get(name) ?? tables.set(name, memoryRecords()).get(name);
      const update = (...given) =>
        failures-- > 0 ? Promise.reject(new StorageAway("Away.")) : table.update(...given);
      return { get: (key) => table.get(key), list: () => table.list(), update };
    },
  };
  const connection = {
    render: (text) => [text],
    async send(_address, message) {
      failures = 2;
      return String(sent.push(message));
    },
  };
  const address = { channel: "app", accountId: "default", to: "1" };
  const open = () => new Outbox({ accounts: [{ ...address, connection }], storage, warn() {} });

  const first = open();
  await first.post("reply", { address, text: "Hello" });
  await first.close();
  failures = 0;
  const successor = open();
  await successor.resume();
  await successor.close();
  expect(sent).toHaveLength(1);
});
