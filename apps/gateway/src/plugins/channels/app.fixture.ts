import { onTestFinished, vi } from "vitest";

export const until = (check) => vi.waitUntil(check, { timeout: 20_000, interval: 10 });

export async function started(makeServer) {
  const server = await makeServer();
  onTestFinished(() => server.close());
  return server;
}

export function memoryNotes() {
  const values = new Map();
  return {
    get: async (key) => values.get(key),
    update: async (key, change) => void values.set(key, change(values.get(key))),
  };
}

/** Makes every command ask first. */
export const ASKING = { tools: { exec: { ask: "always" } } };
