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
  const mac = process.platform === "darwin";
  const program = await findProgram(mac ? "sandbox-exec" : "bwrap", env.PATH);
  if (!program) return undefined;
  const executor = mac ? seatbelt(program) : bubblewrap(program);
  try {
    const trial = await executor.start({
      argv: ["/bin/sh", "-c", ":"],
      cwd: "/",
      workspace: "/",
      env: {},
      zones: [],
      network: false,
      interactive: false,
      onOutput() {},
    });
    return (await trial.exited).code === 0 ? executor : undefined;
  } catch {
    return undefined;
  }
}
