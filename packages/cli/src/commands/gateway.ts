import { realpathSync } from "node:fs";
import { codeOf, valueAt } from "@openclaw/internal";
import { type Command, InvalidArgumentError } from "commander";
import { action, parseNumber, tolerate, withDefault } from "../action.js";
import { exitSoon, SHIPPED } from "../gateway.js";
import { LOG_LEVELS, note, print } from "../terminal/output.js";
import { describeHealth } from "./health.js";

/** Tells a supervisor that starting again would not help. */
const EXIT_BAD_CONFIG = 78;

const SERVICE_ACTIONS = {
  install: [
    "Run it as a user service, now and at each login",
    "Installed and started. It does not see your shell's variables, so keep keys in ~/.openclaw/.env.",
  ],
  start: ["Start the service", "Started."],
  stop: ["Stop the service", "Stopped."],
  restart: ["Restart the service", "Restarted."],
  uninstall: ["Stop and remove the service", "Removed."],
} as const;

export function define(gateway: Command): void {
  withDefault(gateway, "run", "Serve in the foreground, until Ctrl-C or SIGTERM", (run) => {
    tolerate(run, "--allow-unconfigured", "--force")
      .option("--port <port>", "18789 by default; 0 takes a free one", parseNumber)
      .option("--bind <where>", "loopback, lan or an IP address")
      .option("--auth <mode>", "token, password or none")
      .option("--password <password>", "the password to require; --token sets a token")
      .option("--verbose", "also print a line for each turn")
      .option("--json", "print the address as JSON once it is ready")
      .addHelpText("after", "\nExample:\n  openclaw gateway --port 18789")
      .action(() => serve(run.optsWithGlobals()));
  });

  action(
    gateway.command("status").description("Say whether a gateway is running"),
    "gateway status",
    async ({ gateway }) => {
      const health = await gateway.request("health", {}).catch((error: unknown) => {
        if (valueAt(error, ["details", "reason"]) !== "unreachable") throw error;
      });
      if (health) return { json: { running: true, ...health }, text: describeHealth(health) };
      return {
        json: { ok: false, running: false },
        text: "No gateway is running. Commands work without one.",
        failed: true,
      };
    },
  );

  for (const [name, [summary, done]] of Object.entries(SERVICE_ACTIONS)) {
    const command = gateway
      .command(name)
      .allowExcessArguments(false)
      .description(summary)
      .option("--json", "print one JSON document");
    command.addHelpText("after", `\nExample:\n  openclaw gateway ${name}`).action(async () => {
      const { manageService } = await import("@openclaw/gateway");
      const { json, port } = command.optsWithGlobals();
      const run = [
        process.execPath,
        realpathSync(process.argv[1] ?? ""),
        "gateway",
        ...(port ? ["--port", String(port)] : []),
      ];
      const result = await manageService(name as keyof typeof SERVICE_ACTIONS, run, process.env);
      print(json ? JSON.stringify({ ok: true, ...result }) : done);
    });
  }

  const call = gateway
    .command("call <method>")
    .description("Call any method")
    .option("--params <json>", "its parameters", parseJson, {});
  action<{ params: Record<string, never> }>(
    call,
    `gateway call chat.history --params '{"sessionKey":"main"}'`,
    async ({ gateway, args: [method], flags }) => {
      const result = await gateway.request(
        method as "health",
        flags.params,
        method === "agent" ? { onAccepted() {} } : {},
      );
      return { json: result, text: JSON.stringify(result, null, 2) };
    },
  );
}

function parseJson(text: string): object {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError(`It has to be JSON, such as '{"limit": 5}'.`);
  }
}

async function serve({
  verbose,
  logLevel,
  json,
  port,
  bind,
  auth,
  token,
  password,
}: Record<string, never>): Promise<void> {
  const { serveGateway } = await import("@openclaw/gateway");
  const least = LOG_LEVELS.indexOf(logLevel ?? (verbose ? "debug" : "info"));
  const stopRequested = new Promise((resolve) =>
    process.once("SIGTERM", resolve).once("SIGINT", resolve).once("SIGHUP", resolve),
  );
  const running = await serveGateway({
    ...SHIPPED,
    ...{ port, bind, auth, token, password },
    log(level, message) {
      if (LOG_LEVELS.indexOf(level) < least) return;
      if (level === "warn" || level === "error" || json) note(`${level}: ${message}`);
      else print(message);
    },
  }).catch((error: unknown) => {
    if (codeOf(error) === "config_invalid") process.exitCode = EXIT_BAD_CONFIG;
    throw error;
  });
  print(json ? JSON.stringify({ ok: true, url: running.url }) : "`openclaw dashboard` opens the web page.");
  await stopRequested;
  await running.close();
  exitSoon();
}
