import { call, testGateway } from "../../gateway.fixture.js";

/** The files of a plugin in OpenClaw's format. `seen(name)` in its body gives a handler that records its events. */
export function peer(id, body, manifest = {}) {
  return {
    [`extensions/${id}/openclaw.plugin.json`]: { id, ...manifest },
    [`extensions/${id}/index.ts`]: `
      import * as sdk from "openclaw/plugin-sdk/plugin-entry";
      const seen = (name) => (event) => void globalThis.seen.push({ name, ...event });
      const tool = (name: string, execute) => ({ name, description: name, parameters: { type: "object", properties: { word: { type: "string" } } }, execute });
      export default sdk.definePluginEntry({ id: "${id}", register(api) { ${body} } });`,
  };
}

export const ECHO = `api.registerTool(tool("echo", (_, { word }) => ({ content: [{ type: "text", text: "echo " + word }] })));`;

export async function withPlugins(files, entries = {}, config = {}) {
  globalThis.seen = [];
  const gateway = await testGateway({ ...config, plugins: { entries, ...config.plugins } }, { files });
  return {
    ...gateway,
    inspect: (id) => gateway.request("plugins.inspect", { id }),
    /** Has the model make one call, and gives the result that it read. */
    async use(name, args = {}) {
      await gateway.say("Go.", call(name, args));
      return gateway.sent().at(-1);
    },
  };
}
