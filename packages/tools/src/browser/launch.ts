import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, OpenClawError } from "@openclaw/core";
import type { BrowserContext } from "playwright-core";
import { restoreCookies } from "./cookies.js";
import { findBrowser } from "./executable.js";
import { type Gate, NOWHERE } from "./gate.js";
import type { BrowserOptions } from "./options.js";

/** What a browser needs in order to show a window. No key is among them. */
const PASSED =
  /^(PATH|HOME|USER|LANG|LANGUAGE|LC_\w+|TZ|TMPDIR|TE?MP|DISPLAY|XAUTHORITY|WAYLAND_DISPLAY|XDG_\w+|XMODIFIERS|\w+_IM_MODULE|DBUS_SESSION_BUS_ADDRESS|SYSTEMROOT|SYSTEMDRIVE|USERPROFILE|(LOCAL)?APPDATA)$/i;

const FLAGS = [
  // These three keep any traffic from going round the proxy.
  "--disable-quic",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
  ...["gaia-url", "gcm-checkin-url", "gcm-registration-url", "google-base-url"].map(
    (flag) => `--${flag}=http://${NOWHERE}`,
  ),
  `--component-updater=url-source=http://${NOWHERE}`,
];

const PREFERENCES = {
  // A PDF is then saved, and can be read like any other file.
  plugins: { always_open_pdf_externally: true },
  credentials_enable_service: false,
  autofill: { profile_enabled: false, credit_card_enabled: false },
  safebrowsing: { enabled: false },
};

export async function launch(
  options: BrowserOptions,
  gate: Gate,
  headless: boolean,
): Promise<BrowserContext> {
  const { settings, profileDir, cacheDir } = options;
  const { tools } = gate.rules;
  const executablePath = await findBrowser(settings.executablePath, tools);
  if (!headless && process.platform === "linux" && !tools.env.DISPLAY && !tools.env.WAYLAND_DISPLAY)
    throw new OpenClawError(
      "no_display",
      "There is no screen to show the browser on. Use a desktop, or `ssh -X`.",
    );
  await mkdir(join(profileDir, "Default"), { recursive: true, mode: 0o700 });
  await mkdir(cacheDir, { recursive: true, mode: 0o700 });
  await writeFile(join(profileDir, "Default/Preferences"), JSON.stringify(PREFERENCES), { flag: "wx" }).catch(
    () => {},
  );
  const { chromium } = await import("playwright-core");
  try {
    const context = await chromium.launchPersistentContext(profileDir, {
      executablePath,
      headless,
      chromiumSandbox: !settings.noSandbox,
      proxy: { server: await gate.listen(), bypass: "<-loopback>" },
      args: [...FLAGS, `--disk-cache-dir=${cacheDir}`],
      env: Object.fromEntries(Object.entries(tools.env).filter(([name]) => PASSED.test(name))),
      viewport: headless ? { width: 1280, height: 900 } : null,
      // The program decides what a signal means.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
      timeout: 60_000,
    });
    context.on("close", () => gate.close());
    await restoreCookies(context, profileDir);
    return context;
  } catch (error) {
    gate.close();
    throw new OpenClawError("browser_failed", explain(messageOf(error)));
  }
}

function explain(log: string): string {
  if (/ProcessSingleton|already in use|existing browser session/i.test(log))
    return "The agent's browser is open in another process, such as `openclaw browser login`. Close it there first.";
  if (/sandboxing failed|No usable sandbox|without --no-sandbox/i.test(log))
    return "The browser's own sandbox does not work here, as under root. Run as another user, or set browser.noSandbox.";
  return `The browser did not start: ${log.split("\n")[0]}`;
}
