import type { Command } from "commander";
import { AGENT_FLAG, action } from "../action.js";
import { openGateway } from "../gateway.js";
import { note } from "../terminal/output.js";
import { askOnce, isInteractive } from "../terminal/questions.js";

export function define(browser: Command): void {
  action<{ agent?: string; url?: string }>(
    browser
      .command("login <url>")
      .description("Open the agent's browser, to sign in to a site by hand")
      .option(...AGENT_FLAG),
    "browser login https://example.com",
    async ({ gateway, args: [url = ""], flags }) => {
      const agentId = flags.agent;
      await gateway.request("browser.stop", { agentId });
      // A gateway that runs as a service may have no screen, so the window is opened from here.
      const here = flags.url ? gateway : await openGateway({ local: true });
      const closed = new AbortController();
      const finish = (): void => void here.request("browser.login.done", {}).catch(() => {});
      function onAccepted(): void {
        note("Sign in, then close the window.");
        process.once("SIGINT", finish).once("SIGTERM", finish);
        if (isInteractive()) void askOnce("Or press Enter here. ", closed.signal).then(finish);
      }
      try {
        const json = await here.request("browser.login", { agentId, url }, { onAccepted });
        const next = json.enabled ? "" : " To let the agent use it: openclaw config set browser.enabled true";
        return { json, text: `The browser's profile is saved.${next}` };
      } finally {
        closed.abort();
        if (here !== gateway) await here.close();
      }
    },
  );

  action<{ agent?: string }>(
    browser
      .command("stop")
      .description("Close the agent's browser; its next call starts it again")
      .option(...AGENT_FLAG),
    "browser stop",
    async ({ gateway, flags }) => ({
      json: await gateway.request("browser.stop", { agentId: flags.agent }),
      text: "The browser is closed.",
    }),
  );
}
