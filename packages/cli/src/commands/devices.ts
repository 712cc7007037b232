import type { Command } from "commander";
import { action, withDefault } from "../action.js";
import { table } from "../terminal/table.js";

export function define(devices: Command): void {
  withDefault(devices, "list", "List the paired devices, and those that have asked", (list) =>
    action(list, "devices list", async ({ gateway }) => {
      const result = await gateway.request("device.pair.list", {});
      const rows = [
        ...result.pending.map(({ requestId, name, scopes, remoteIp }) => [
          `asks from ${remoteIp}`,
          requestId,
          name,
          scopes.join(" "),
        ]),
        ...result.paired.map(({ deviceId, name, scopes }) => ["paired", deviceId, name, scopes.join(" ")]),
      ];
      return {
        json: result,
        text: rows.length > 0 ? table(["State", "Id", "Name", "Scopes"], rows) : "No devices.",
      };
    }),
  );

  action(
    devices.command("approve <requestId>").description("Admit a device"),
    "devices approve <requestId>",
    async ({ gateway, args: [requestId = ""] }) => {
      const result = await gateway.request("device.pair.approve", { requestId });
      return { json: result, text: `Paired ${result.device.name}.` };
    },
  );

  action(
    devices.command("reject <requestId>").description("Turn a request down"),
    "devices reject <requestId>",
    async ({ gateway, args: [requestId = ""] }) => ({
      json: await gateway.request("device.pair.reject", { requestId }),
      text: "Rejected.",
    }),
  );

  action(
    devices.command("remove <deviceId>").description("Unpair a device"),
    "devices remove <deviceId>",
    async ({ gateway, args: [deviceId = ""] }) => ({
      json: await gateway.request("device.pair.remove", { deviceId }),
      text: "Removed. If it is connected, it is dropped within 30 seconds.",
    }),
  );
}
