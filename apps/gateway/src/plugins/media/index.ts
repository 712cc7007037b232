import { definePlugin, type PluginContext, provide } from "../../plugin.js";
import { READ_MEDIA } from "./api.js";
import { readerOf } from "./reader.js";

/** Documents and pictures. */
export const media = definePlugin({
  id: "media",
  provides: [provide(READ_MEDIA, (context: PluginContext) => (view) => readerOf(context, view.agent.id))],
});
