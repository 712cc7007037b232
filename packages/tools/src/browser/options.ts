import type { BuiltinOptions } from "../options.js";

export interface BrowserSettings {
  headless?: boolean | undefined;
  noSandbox?: boolean | undefined;
  executablePath?: string | undefined;
  evaluateEnabled?: boolean | undefined;
  actionTimeoutMs?: number | undefined;
  idleMinutes?: number | undefined;
  ssrfPolicy?:
    | { hostnameAllowlist?: string[] | undefined; blockedHostnames?: string[] | undefined }
    | undefined;
}

export interface BrowserOptions {
  settings: BrowserSettings;
  /** Holds the agent's sign-ins. */
  profileDir: string;
  cacheDir: string;
  /** Asked for at each call, so that the browser can stay open while the rest of the config changes. */
  tools(): Promise<BuiltinOptions>;
}

export const ACTION_TIMEOUT_MS = 15_000;
export const IDLE_MINUTES = 10;
