import { setting } from "@openclaw/internal/config";
import { mcpSchema, mcpTools } from "@openclaw/tools";
import * as z from "zod";
import { definePlugin } from "../../plugin.js";
import { signInDirOf } from "./sign-ins.js";

/** The tools of MCP servers. */
export const mcp = definePlugin({
  id: "mcp",
  config: z.object({ mcp: setting(mcpSchema, "Servers that offer tools over the Model Context Protocol.") }),
  extension: ({ context, settings, loaded: { env }, agent }) =>
    mcpTools({
      config: settings.mcp ?? {},
      cache: context.storage.records("mcp", agent.id),
      env,
      signInDir: signInDirOf(context),
      cwd: context.paths.home,
    }),
  keepWhile: ({ settings, loaded }) => [settings.mcp, loaded.env],
  methods: { mcp: () => import("./methods.js") },
});
