import * as z from "zod";
import type { PluginContext } from "../contract/context.js";
import { method } from "../contract/method.js";
import { Devices, unknownDevice } from "./devices.js";

const devicesOf = (context: PluginContext): Devices =>
  new Devices(context.storage.records("devices"), context.now);

export const methods = {
  "device.pair.list": method("pairing", {}, async (_, context) => {
    const { pending, paired } = await devicesOf(context).list();
    return { pending, paired: paired.map(({ tokenHash, ...device }) => device) };
  }),

  /** It takes `admin`, since a request may be for that scope. */
  "device.pair.approve": method("admin", { requestId: z.string() }, async ({ requestId }, context) => {
    const request = (await devicesOf(context).list()).pending.find((other) => other.requestId === requestId);
    if (!request) throw unknownDevice(requestId);
    const device = {
      deviceId: request.deviceId,
      name: request.name,
      scopes: request.scopes,
      ts: context.now(),
    };
    await devicesOf(context).pair(device);
    return { requestId, device };
  }),

  "device.pair.reject": method("pairing", { requestId: z.string() }, async ({ requestId }, context) => {
    await devicesOf(context).remove(requestId);
    return { requestId };
  }),

  "device.pair.remove": method("pairing", { deviceId: z.string() }, async ({ deviceId }, context) => {
    await devicesOf(context).remove(deviceId);
    return { deviceId };
  }),
};
