import { emptyHome } from "@openclaw/e2e/home";
import { onTestFinished } from "vitest";

export const WORKSPACE = "agents/default/workspace";
export const PATIENCE = { timeout: 120_000 };

/** An empty home with this config, removed when the test ends. */
export function newHome(config) {
  const home = emptyHome(config);
  onTestFinished(() => home.remove());
  return home;
}

/** The stored messages of one role. */
export const messagesOf = (home, role) =>
  home.entries().flatMap(({ message }) => (message?.role === role ? [message] : []));
