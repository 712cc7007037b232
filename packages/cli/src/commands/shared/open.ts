import { spawn } from "node:child_process";

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["open"],
  // Explorer would take an address with a query for a folder.
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

/** Where there is no browser, the printed address is all that is needed. */
export function openInBrowser(url: string): void {
  const [program = "xdg-open", ...args] = OPENERS[process.platform] ?? [];
  spawn(program, [...args, url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
