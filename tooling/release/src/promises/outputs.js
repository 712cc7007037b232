import { emptyHome } from "../../../e2e/src/support/home.js";
import { call, modelServer, script } from "../../../e2e/src/support/model-server.js";
import { until } from "../../../e2e/src/support/wait.js";
import { routeOutputs } from "./routes.js";

const SECRETS = { token: "a-token-that-is-long-enough-to-pass", hookToken: "hook-token" };
/** For the shape of an error. */
const FAILING = "cron show missing";
/** These only read, so they run side by side once there is something to show. */
const REPORTS =
  `prompt, status, why, history note.md, agents list, agents bindings, sessions list, sessions show main,
  sessions verify, skills list, skills info greeting, skills check, skills audit greeting, skills lint greeting,
  skills outdated, memory status, memory search milk, approvals get, approvals pending, mcp list, mcp show docs,
  channels status, pairing list, pin list, cron list, cron show daily, cron runs, cron status, usage, models list,
  gateway status, health, logs, devices list, dashboard --no-open, doctor, migrate --dry-run, rehearse list,
  config get tools, config validate, config file`.split(/,\s+/);

/** Uses the built CLI and a gateway as a script would. Gives each `--json` document and HTTP answer by name. */
export async function collectOutputs({ botApi, TOKEN }) {
  const [api, model] = [await botApi(), await modelServer()];
  const on = { enabled: true };
  const home = emptyHome({
    ...model.config({ cost: { input: 1, output: 2 } }, { sandbox: { mode: "off" } }),
    gateway: { auth: { token: SECRETS.token }, http: { endpoints: { chatCompletions: on, responses: on } } },
    hooks: { ...on, token: SECRETS.hookToken },
    tools: { exec: { mode: "ask" } },
  });
  const outputs = {};
  /** What stands in `name` is recorded. The rest of the arguments may differ from run to run. */
  async function run(name, ...rest) {
    const { stdout, stderr } = await home.run(...name.split(" "), ...rest, "--json");
    const output = stdout ? JSON.parse(stdout) : { error: true };
    if (output.error && name !== FAILING) throw new Error(`openclaw ${name} failed: ${stdout}${stderr}`);
    outputs[`openclaw ${name}`] = output;
    return output;
  }
  function say(name, ...answers) {
    model.answer = script(...answers);
    return run(name, "-m", "go");
  }

  try {
    await run("setup");
    await run("channels add", "--token", TOKEN, "--api-root", api.url);
    home.write("../greeting/SKILL.md", "---\nname: greeting\ndescription: Greets people.\n---\nSay hello.\n");
    home.write("agents/default/workspace/memory/MEMORY.md", "Buy milk.\n");
    home.write("agents/default/workspace/plan.md", "one");
    const { url } = await home.gateway();
    api.say(11, "hello");
    await until(() => api.in(11).length > 0);
    await run("pairing approve", (await run("pairing list telegram")).requests[0].code);
    await say("agent", call("write", { path: "note.md", content: "one" }), "Written.");
    const { id } = await say(
      "rehearse",
      call("read", { path: "plan.md" }),
      call("write", { path: "plan.md", content: "two" }),
      "Planned.",
    );
    await run("replay --yes");
    const job = await run("cron add --name daily --every 1d -m brief");
    await runAll(
      [
        "cron run daily --wait",
        "pin add Ask",
        "skills install ./greeting",
        "message send -m hi",
        "approvals allowlist add /usr/bin/git",
        "memory index",
        "skills new fresh",
      ],
      run,
    );
    await run("agents add work --bind telegram:ops");
    await run("mcp set docs", '{"command":"true","enabled":false}');
    await runAll(REPORTS, run);
    Object.assign(outputs, await routeOutputs(url, SECRETS));

    await run("rehearse show", id);
    await run("rehearse apply", id);
    await run("pin remove", outputs["openclaw pin list"].pins[0].id);
    await run("cron edit", job.id, "--every", "2d");
    await runAll(
      [
        "undo",
        "cron rm daily",
        "sessions fork main",
        "sessions export main",
        "skills uninstall greeting",
        "sessions cleanup --dry-run",
        "pairing revoke 11",
        FAILING,
        "gateway call health",
      ],
      run,
    );
    for (const name of [
      "heartbeat on",
      "config set agents.defaults.maxSteps 9",
      "agents unbind --agent work --bind telegram:ops",
      "agents delete work --force",
      "sessions delete main",
      "sessions archives",
      "backup create b.tgz",
      "backup verify b.tgz",
    ])
      await run(name);
    return outputs;
  } finally {
    await home.remove();
    api.close();
    model.close();
  }
}

/** Three at a time, which keeps two cores busy without starving other tests. */
async function runAll(names, run) {
  const waiting = [...names];
  const work = async () => {
    while (waiting.length > 0) await run(waiting.shift());
  };
  await Promise.all([work(), work(), work()]);
}
