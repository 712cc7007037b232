import { setting } from "@openclaw/internal/config";
import * as z from "zod";
import type { AgentParts, PluginContext } from "../../plugin.js";

export const config = z.object({
  browser: setting(
    z.object({
      enabled: setting(z.boolean(), "Offers the `browser` tool.", { default: false }),
      headless: setting(z.boolean(), "`false` shows the browser's window.", { default: true }),
      noSandbox: setting(z.boolean(), "Turns the browser's own sandbox off, as it needs under root.", {
        default: false,
      }),
      executablePath: setting(
        z.string(),
        "The Chrome, Edge or Chromium to use, if not the first that is found.",
      ),
      evaluateEnabled: setting(z.boolean(), "Lets the model run scripts in a page.", { default: true }),
      actionTimeoutMs: setting(
        z.int().positive(),
        "A step in a page is given up after this many milliseconds.",
        { default: 15_000 },
      ),
      idleMinutes: setting(
        z.number().positive(),
        "The browser closes after this many minutes without a call.",
        { default: 10 },
      ),
      ssrfPolicy: setting(
        z.object({
          hostnameAllowlist: setting(
            z.array(z.string()),
            "If set, only these hosts or `*.domain` patterns are reached.",
          ),
          blockedHostnames: setting(
            z.array(z.string()),
            "These hosts or `*.domain` patterns are never reached.",
          ),
        }),
        "Limits beyond the rule on private addresses.",
      ),
    }),
    "The browser that agents can use.",
  ),
});

export type Context = PluginContext<z.infer<typeof config>>;
export type Parts = AgentParts<z.infer<typeof config>>;
