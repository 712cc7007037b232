import { messageOf } from "@openclaw/core";
import { realPath } from "@openclaw/internal/disk";
import { findProgram } from "../exec/find-program.js";
import type { Env } from "../options.js";
import { bubblewrap } from "./bubblewrap.js";
import type { Executor } from "./executor.js";
import { seatbelt } from "./seatbelt.js";

/**
 * The sandbox that works on this machine, if any. It is tried and not just looked for, since containers
 * and some distributions ship bubblewrap but forbid the namespaces it needs.
 */
export async function findSandbox(env: Env): Promise<Executor | undefined> {
  const found = await trySandbox(env);
  return typeof found === "string" ? undefined : found;
}

/** The sandbox, or else what to do in order to get one. */
export async function trySandbox(env: Env): Promise<Executor | string> {
  const mac = process.platform === "darwin";
  const program = await findProgram(mac ? "sandbox-exec" : "bwrap", env.PATH);
  if (!program) return process.platform === "linux" ? "Install bubblewrap." : "This system has no sandbox.";
  const executor = mac ? seatbelt(program) : bubblewrap(program);
  let said = "";
  try {
    const trial = await executor.start({
      argv: ["/bin/sh", "-c", ":"],
      cwd: "/",
      workspace: "/",
      env: {},
      zones: [],
      network: false,
      interactive: false,
      onOutput(text) {
        said += text;
      },
    });
    return (await trial.exited).code === 0 ? executor : adviceFor(program, said);
  } catch (error) {
    return adviceFor(program, messageOf(error));
  }
}

function adviceFor(program: string, said: string): string {
  const failure = `${program} is installed but does not work: ${said.trim().slice(0, 200) || "it gave no reason"}.`;
  // AppArmor lets the namespace be made, and then refuses the first thing that is done in it.
  return /uid map: Permission denied|RTM_NEWADDR/.test(said)
    ? `${failure} AppArmor forbids it user namespaces, as on Ubuntu 24.04. To allow them for this program alone, run: ${apparmorFix(program)}`
    : `${failure} It needs unprivileged user namespaces, which a container may not allow.`;
}

function apparmorFix(program: string): string {
  const profile = `abi <abi/4.0>, profile openclaw-bwrap "${realPath(program)}" flags=(unconfined) { userns, }`;
  const file = "/etc/apparmor.d/openclaw-bwrap";
  return `echo '${profile}' | sudo tee ${file} && sudo apparmor_parser -r ${file}`;
}
