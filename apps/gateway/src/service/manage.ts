import { execFile } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { homedir, userInfo } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { messageOf, OpenClawError } from "@openclaw/core";
import { type Env, replaceFile, statePaths } from "@openclaw/fs-storage";
import { NETWORK_VARIABLES } from "@openclaw/internal/net";
import { type Launch, launchdPlist, scheduledTask, systemdUnit } from "./units.js";

export type ServiceAction = "install" | "start" | "stop" | "restart" | "uninstall";

/** A command that starts with `?` may fail, as stopping what is not running does. */
type Manager = { file: string; render(launch: Launch): string | Uint8Array } & Record<
  ServiceAction,
  string[][]
>;

/** Installs or controls the user service that runs `command`. No secret goes into its file. */
export async function manageService(
  action: ServiceAction,
  command: readonly string[],
  env: Env,
): Promise<{ file: string }> {
  const { file, render, [action]: steps } = managerOf(env);
  const { stateDir, configFile } = statePaths(env);
  if (action === "install") {
    const kept = [
      "PATH",
      "LANG",
      "TZ",
      "OPENCLAW_HOME",
      "OPENCLAW_GATEWAY_PORT",
      ...NETWORK_VARIABLES,
    ].flatMap((name) => (env[name] ? [[name, env[name]]] : []));
    await replaceFile(
      file,
      render({
        command,
        env: { ...Object.fromEntries(kept), OPENCLAW_STATE_DIR: stateDir, OPENCLAW_CONFIG_PATH: configFile },
      }),
    );
  } else if (!existsSync(file)) {
    throw new OpenClawError("service_missing", "No service is installed. Run `openclaw gateway install`.");
  }
  for (const [name = "", ...args] of steps) {
    await promisify(execFile)(name.replace("?", ""), args, { env }).catch((error: unknown) => {
      if (name.startsWith("?")) return;
      const cause = (error as { stderr?: string }).stderr?.trim() || messageOf(error);
      throw new OpenClawError(
        "service_failed",
        `${name} ${args.join(" ")} failed: ${cause}\nThe service's file is ${file}. \`openclaw gateway\` runs without a service.`,
      );
    });
  }
  if (action === "uninstall") rmSync(file);
  return { file };
}

/** The names differ from those of OpenClaw's own services, so that installing ours replaces nothing. */
function managerOf(env: Env): Manager {
  const home = env.HOME || homedir();
  const profile = env.OPENCLAW_PROFILE ? `-${env.OPENCLAW_PROFILE}` : "";
  if (process.platform === "darwin") {
    const label = `local.openclaw.runtime${profile}`;
    const file = join(home, "Library/LaunchAgents", `${label}.plist`);
    const domain = `gui/${process.getuid?.()}`;
    const [load, unload] = [
      ["launchctl", "bootstrap", domain, file],
      ["?launchctl", "bootout", `${domain}/${label}`],
    ];
    // `bootstrap` fails for a service that is loaded, and `kickstart` for one that is not.
    const ensureLoaded = ["?launchctl", "bootstrap", domain, file];
    return {
      file,
      render: (launch) => launchdPlist(label, launch),
      install: [unload, load],
      start: [ensureLoaded, ["launchctl", "kickstart", `${domain}/${label}`]],
      stop: [unload],
      restart: [ensureLoaded, ["launchctl", "kickstart", "-k", `${domain}/${label}`]],
      uninstall: [unload],
    };
  }
  if (process.platform === "win32") {
    const task = ["/tn", `OpenClaw runtime${profile}`];
    const file = join(statePaths(env).stateDir, "gateway-task.xml");
    const [run, end] = [
      ["schtasks", "/run", ...task],
      ["?schtasks", "/end", ...task],
    ];
    return {
      file,
      // Task Scheduler reads only UTF-16.
      render: (launch) => Buffer.from(`\uFEFF${scheduledTask(launch, userInfo().username)}`, "utf16le"),
      install: [end, ["schtasks", "/create", ...task, "/xml", file, "/f"], run],
      start: [run],
      stop: [end],
      restart: [end, run],
      uninstall: [end, ["?schtasks", "/delete", ...task, "/f"]],
    };
  }
  if (process.platform !== "linux")
    throw new OpenClawError(
      "service_unsupported",
      "Services need systemd, launchd or Windows' Task Scheduler. Run `openclaw gateway` instead.",
    );
  const unit = `openclaw-runtime${profile}.service`;
  const systemctl = (verb: string): string[] => ["systemctl", "--user", verb, unit];
  return {
    file: join(env.XDG_CONFIG_HOME || join(home, ".config"), "systemd/user", unit),
    render: systemdUnit,
    install: [["systemctl", "--user", "daemon-reload"], systemctl("enable"), systemctl("restart")],
    start: [systemctl("start")],
    stop: [systemctl("stop")],
    restart: [systemctl("restart")],
    uninstall: [["?systemctl", "--user", "disable", "--now", unit]],
  };
}
