import { fileURLToPath } from "node:url";
import { createViteServer } from "vitest/node";

/** For scripts: the stand-in for Telegram is TypeScript, which Node 20 cannot import. */
export async function loadBotApi() {
  const vite = await createViteServer({
    configFile: false,
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false },
  });
  const source = new URL("../../../../packages/channels/src/telegram/bot-api.fixture.ts", import.meta.url);
  return vite.ssrLoadModule(fileURLToPath(source)).finally(() => vite.close());
}
