import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { OpenClawError } from "@openclaw/core";

/** Writes a plugin that runs as it is, and gives its folder. */
export function writeTemplate(id: string, parent: string): string {
  const folder = join(parent, id);
  if (existsSync(folder)) throw new OpenClawError("plugin_exists", `${folder} exists already.`);
  const manifest = { name: id, version: "0.1.0", type: "module", openclaw: { extensions: ["./index.ts"] } };
  const source = `import { defineTool } from "@openclaw/core";
import { definePlugin } from "@openclaw/gateway/plugin";
import * as z from "zod";

export default definePlugin({
  id: "${id}",
  config: z.object({ greeting: z.string().default("Hello") }),
  extension: ({ settings }) => ({
    tools: [
      defineTool({
        name: "${id.replace(/\W/g, "_").slice(0, 58)}_greet",
        description: "Greets someone by name.",
        input: z.object({ name: z.string() }),
        effects: "none",
        run: ({ name }) => \`\${settings.greeting}, \${name}!\`,
      }),
    ],
  }),
});
`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  writeFileSync(join(folder, "index.ts"), source);
  return folder;
}
