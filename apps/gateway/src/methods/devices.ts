import * as z from "zod";
import { Devices, unknownDevice } from "../devices.js";
import type { Host } from "../host.js";
import { method } from "./method.js";

const devicesOf = (host: Host): Devices => new Devices(host.storage.records("devices"), host.now);

export const methods = {
  "device.pair.list": method("pairing", {}, async (_, host) => {
    const { pending, paired } = await devicesOf(host).list();
    return { pending, paired: paired.map(({ tokenHash, ...device }) => device) };
  }),

  /** It takes `admin`, since a request may be for that scope. */
  "device.pair.approve": method("admin", { requestId: z.string() }, async ({ requestId }, host) => {
    const request = (await devicesOf(host).list()).pending.find((other) => other.requestId === requestId);
    if (!request) throw unknownDevice(requestId);
    const device = { deviceId: request.deviceId, name: request.name, scopes: request.scopes, ts: host.now() };
    await devicesOf(host).pair(device);
    return { requestId, device };
  }),

  "device.pair.reject": method("pairing", { requestId: z.string() }, async ({ requestId }, host) => {
    await devicesOf(host).remove(requestId);
    return { requestId };
  }),

  "device.pair.remove": method("pairing", { deviceId: z.string() }, async ({ deviceId }, host) => {
    await devicesOf(host).remove(deviceId);
    return { deviceId };
  }),
};
