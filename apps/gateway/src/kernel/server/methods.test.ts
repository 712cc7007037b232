import { fileStorage } from "@openclaw/fs-storage";
import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";
import { Devices } from "./devices.js";

it("reads the log from its end, and on from a cursor", async () => {
  const { request, write } = await testGateway();
  const { file } = await request("logs.tail");
  write(file, "one\ntwo\n");
  const { lines, cursor } = await request("logs.tail", { limit: 1 });
  write(file, "one\ntwo\nthree\n");
  expect([lines, (await request("logs.tail", { cursor })).lines]).toEqual([["two"], ["three"]]);
});

it("approves, rejects and removes devices", async () => {
  const { request, path } = await testGateway();
  const devices = new Devices(fileStorage(path()).records("devices"), Date.now);
  for (const name of ["phone", "stranger"])
    await devices.ask({
      deviceId: name,
      name,
      ts: Date.now(),
      remoteIp: "127.0.0.1",
      scopes: ["operator.read"],
    });
  const { pending } = await request("device.pair.list");
  const idOf = (name) => ({ requestId: pending.find((one) => one.name === name).requestId });
  await request("device.pair.approve", idOf("phone"));
  await request("device.pair.reject", idOf("stranger"));
  expect(await request("device.pair.list")).toMatchObject({ pending: [], paired: [{ name: "phone" }] });
  await request("device.pair.remove", { deviceId: "phone" });
  expect(await request("device.pair.list")).toEqual({ pending: [], paired: [] });
});
