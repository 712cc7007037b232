import { type Port, port } from "../../plugin.js";

/** What someone who comes from the given state directory has to know about their plugins. */
export const PLUGIN_NOTES: Port<(from: string) => Promise<string[]>> = port("plugin notes");
