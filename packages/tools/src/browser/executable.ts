import { existsSync } from "node:fs";
import { join } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { expandHome } from "@openclaw/internal/disk";
import { findProgram } from "../exec/find-program.js";
import type { BuiltinOptions } from "../options.js";

const ON_LINUX = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge"];
const ON_MACOS = ["Google Chrome", "Microsoft Edge", "Chromium"];
const ON_WINDOWS = [
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
  "Chromium/Application/chrome.exe",
];

/** The browser that the user has installed. None is ever downloaded. */
export async function findBrowser(
  given: string | undefined,
  { env, home }: Pick<BuiltinOptions, "env" | "home">,
): Promise<string> {
  const found = (given ? [expandHome(given, home)] : await usualPlaces(env, home)).find(existsSync);
  if (found) return found;
  throw new OpenClawError(
    "no_browser",
    given
      ? `There is no browser at ${given}. Check browser.executablePath.`
      : "No Chrome, Edge or Chromium was found. Install one, or set browser.executablePath.",
  );
}

async function usualPlaces(env: BuiltinOptions["env"], home: string): Promise<string[]> {
  if (process.platform === "darwin")
    return ON_MACOS.flatMap((name) =>
      ["/", home].map((root) => join(root, "Applications", `${name}.app/Contents/MacOS`, name)),
    );
  if (process.platform === "win32") {
    const roots = ["LOCALAPPDATA", "ProgramFiles", "ProgramFiles(x86)"].flatMap(
      (name) => process.env[name] ?? [],
    );
    return ON_WINDOWS.flatMap((path) => roots.map((root) => join(root, path)));
  }
  const found = await Promise.all(
    ON_LINUX.map((name) => findProgram(name, `${env.PATH ?? ""}:/usr/bin:/snap/bin`)),
  );
  return found.flatMap((path) => path ?? []);
}
