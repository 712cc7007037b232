import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createInterface } from "node:readline";
import { openInBrowser } from "../commands/shared/open.js";
import type { Gateway } from "../gateway.js";
import { note, print } from "../terminal/output.js";

const WAIT_MINUTES = 10;

/** Waits for the browser to come back to this machine, or for its last address to be pasted. */
export async function login(
  gateway: Gateway,
  name: string,
  flags: { open: boolean; json?: boolean },
): Promise<void> {
  const { oauth } = await gateway.request("mcp.get", { name });
  const redirect = new URL(oauth?.redirectUrl ?? "http://127.0.0.1:0/oauth/callback");
  const server = createServer();
  const lines = createInterface({ input: process.stdin });
  let timer: NodeJS.Timeout | undefined;
  try {
    if (redirect.protocol === "http:" && ["127.0.0.1", "localhost"].includes(redirect.hostname)) {
      await once(server.listen(Number(redirect.port || 80), "127.0.0.1"), "listening");
      redirect.port = String((server.address() as AddressInfo).port);
    }
    const { url, state } = await gateway.request("mcp.login.start", { name, redirectUrl: redirect.href });
    const answer = new Promise<string>((resolve, reject) => {
      server.on("request", (request, response) => {
        const given = URL.parse(request.url ?? "", redirect.href);
        // Any page can send the browser here, so a stray request must not end the wait.
        if (given?.searchParams.get("state") !== state)
          return void response.writeHead(400).end("This is not the sign-in that was started.");
        response.end("You can close this tab, and go back to the terminal.", () => resolve(given.href));
      });
      lines.on("line", (line) => line.trim() && resolve(line));
      const late = new Error(`Nobody signed in within ${WAIT_MINUTES} minutes.`);
      timer = setTimeout(reject, WAIT_MINUTES * 60_000, late);
    });
    (flags.json ? note : print)(`Sign in at:\n${url}`);
    note(
      `If the browser is on another machine, its last page will not load. Paste that page's address here, or run:\n  openclaw mcp login ${name} --code '<address>'`,
    );
    if (flags.open && process.stdout.isTTY) openInBrowser(url);
    await gateway.request("mcp.login.finish", { name, code: await answer });
  } finally {
    clearTimeout(timer);
    lines.close();
    server.close().closeAllConnections();
  }
}
