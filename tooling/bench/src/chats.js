import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { discordServer } from "@openclaw/e2e/discord";
import { emptyHome } from "@openclaw/e2e/home";
import { kakaoServer } from "@openclaw/e2e/kakao";
import { slackServer } from "@openclaw/e2e/slack";
import { mailServers } from "../../real/src/support/mail.js";
import { residentMb } from "./measure.js";

const IDLE_MS = 20_000;
const AIM_MB = 25;
/** Each app's stand-in, and words that only the code behind its schema has. */
const APPS = {
  discord: [discordServer, /DiscordAPIError/],
  slack: [slackServer, /slack_webapi_platform_error/],
  kakao: [kakaoServer, /useCallback/],
  email: [mailServers, /UIDVALIDITY/],
};
const LIST_LOADED = `process.on("exit", () => require("node:fs").writeFileSync("loaded.json", JSON.stringify(Object.keys(require.cache))));`;

async function idle(app) {
  const server = await APPS[app]?.[0]();
  const home = emptyHome(server ? { channels: { [app]: server.config } } : {});
  home.write("list.cjs", LIST_LOADED);
  home.env.NODE_OPTIONS = `--require=${home.path("list.cjs")}`;
  const gateway = await home.gateway();
  await sleep(IDLE_MS);
  const mb = residentMb(gateway.child.pid);
  await gateway.stop();
  const code = JSON.parse(readFileSync(join(home.dir, "loaded.json"), "utf8")).map((path) =>
    readFileSync(path, "utf8"),
  );
  await Promise.all([home.remove(), server?.close()]);
  return {
    app,
    mb,
    loaded: Object.keys(APPS).filter((name) => code.some((text) => APPS[name][1].test(text))),
  };
}

export async function run() {
  const results = await Promise.all(["none", ...Object.keys(APPS)].map(idle));
  for (const { app, mb, loaded } of results) {
    const added = mb - results[0].mb;
    const verdict = `at most ${AIM_MB}: ${added <= AIM_MB ? "met" : "MISSED"}`;
    console.log(
      `${app.padEnd(8)} ${mb.toFixed(0)} MB idle, ${added.toFixed(0)} added (${verdict}). Loaded: ${loaded.join(", ") || "no app"}`,
    );
    if (loaded.join() !== (app === "none" ? "" : app)) process.exitCode = 1;
  }
}
