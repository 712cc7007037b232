import { definePlugin, type Plugin } from "./contract/plugin.js";

/** The kernel's own methods and checks, which are found the way that every plugin's are. */
export function ownPlugin(active: () => readonly { plugin: Plugin }[]) {
  return definePlugin({
    id: "kernel",
    methods: {
      config: () => import("./config/methods.js"),
      "exec.approval": () => import("./approvals/methods.js"),
      device: () => import("./server/device-methods.js"),
      logs: () => import("./server/log-methods.js"),
    },
    records: async () => ({ devices: (await import("./server/devices.js")).bookSchema }),
    checks: async () => ({
      checks: [
        (await import("./server/check.js")).gatewayCheck,
        (await import("./storage/check.js")).recordsCheck(active()),
      ],
    }),
  });
}
