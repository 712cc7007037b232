import { emptyHome } from "@openclaw/e2e/home";
import { modelServer } from "@openclaw/e2e/model-server";
import { launch } from "../../real/src/support/chromium.js";
import { compare, report } from "./measure.js";

const ROUNDS = 5;

export async function run() {
  const model = await modelServer((_, count) => `Reply **${count}**, of a usual length. `.repeat(5), {
    record: false,
  });
  const home = emptyHome(model.config({ contextWindow: 32_000 }));
  const [gateway, browser] = await Promise.all([home.gateway(), launch()]);
  async function fill(session, messages) {
    for (let turn = 0; turn < messages / 2; turn++) {
      const response = await fetch(`${gateway.url}/v1/chat/completions`, {
        method: "POST",
        headers: { authorization: `Bearer ${gateway.token}`, "x-openclaw-session-key": session },
        body: JSON.stringify({
          model: "openclaw",
          messages: [{ role: "user", content: `Message ${turn}.` }],
        }),
      });
      if (!response.ok) throw new Error(await response.text());
      await response.text();
    }
  }
  async function open(session, messages) {
    const page = await browser.newPage();
    await page.addInitScript((token) => localStorage.setItem("token", token), gateway.token);
    const start = performance.now();
    await page.goto(`${gateway.url}/#/chat?session=agent:default:${session}`);
    await page.getByText(`Message ${messages / 2 - 1}.`).waitFor();
    const ms = performance.now() - start;
    const bytes = await page.evaluate(() =>
      performance.getEntries().reduce((sum, { encodedBodySize = 0 }) => sum + encodedBodySize, 0),
    );
    await page.close();
    return { ms, kb: bytes / 1000 };
  }
  try {
    await home.run("config", "set", "gateway.http.endpoints.chatCompletions.enabled", "true");
    await Promise.all([fill("short", 50), fill("long", 5000)]);
    const { short, long } = await compare(
      { short: () => open("short", 50), long: () => open("long", 5000) },
      ROUNDS,
    );
    report("Opening a session, 5,000 messages / 50", long.ms, short.ms, "ms", { atMost: 2 });
    report("The page's first load, compressed / 150 kB", short.kb, 150, "kB", { atMost: 1 });
  } finally {
    await Promise.all([browser.close(), home.remove()]);
    model.close();
  }
}
