import { once } from "node:events";
import { createServer } from "node:http";
import { emptyHome } from "@openclaw/e2e/home";
import { call, modelServer, textOf } from "@openclaw/e2e/model-server";
import { chromium } from "playwright-core";
import { median, report } from "./measure.js";

const CLICKS = 30;
const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";

/** A generated shop, marked up with utility classes and icons as such pages are. */
const SHOP = `<!doctype html><title>Shop</title><button onclick="this.dataset.n++">Count</button><ul>${Array.from(
  { length: 100 },
  (
    _,
    item,
  ) => `<li class="flex flex-col gap-2 rounded-lg border p-4"><div class="flex items-center justify-between">
<a class="text-lg font-semibold hover:underline" href="/items/${item}">상품 ${item}</a><span class="text-sm text-gray-600">${item}00원</span></div>
<div class="mt-2"><button class="rounded bg-blue-600 px-3 py-1 text-white" data-item="${item}"><svg aria-hidden="true" width="16" height="16"><path d="M8 1v14M1 8h14"/></svg>담기</button></div></li>`,
).join("")}</ul>`;

/** The size of a snapshot, and what the agent adds to a click. */
export async function run() {
  const server = createServer((_, response) =>
    response.setHeader("content-type", "text/html; charset=utf-8").end(SHOP),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  const driver = await chromium.launch({ executablePath });
  const page = await driver.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(url);
  const ref = /"Count".*?\[ref=(\w+)/.exec(await page.ariaSnapshot({ mode: "ai" }))[1];

  // Ours runs from the model's call to its next request, so it includes the gate, the log and the request.
  const [ours, bare] = [[], []];
  let [snapshot, calledAt] = ["", 0];
  const model = await modelServer(
    async ({ messages }, count) => {
      if (count === 0) return call("browser", { action: "open", targetUrl: url });
      if (count === 1) return call("browser", { action: "snapshot", maxChars: 40_000 });
      if (count === 2) snapshot = textOf(messages.at(-1));
      else ours.push(performance.now() - calledAt);
      if (/Error|no e\d|loop/i.test(textOf(messages.at(-1)))) throw new Error(textOf(messages.at(-1)));
      if (ours.length === CLICKS) return "ok";
      const start = performance.now();
      await page.locator(`aria-ref=${ref}`).click();
      calledAt = performance.now();
      bare.push(calledAt - start);
      const request = { kind: "click", ref: /"Count" \[ref=(\w+)/.exec(snapshot)[1] };
      // Each call differs a little, or the turn would be stopped for going in circles.
      return call("browser", { action: "act", request, timeoutMs: 10_000 + count });
    },
    { record: false },
  );
  const home = emptyHome({
    ...model.config(),
    browser: { enabled: true, noSandbox: true, executablePath },
    tools: { web: { fetch: { allowPrivateHosts: ["127.0.0.1"] } } },
  });
  await home.json("agent", "-m", "Click.");
  report("Snapshot of a shop / its HTML", snapshot.length, SHOP.length, "characters", {});
  report("Click, with its whole step / the bare driver's", median(ours), median(bare), "ms", { atMost: 1.5 });
  await Promise.all([driver.close(), home.remove()]);
  server.close();
  model.close();
}
