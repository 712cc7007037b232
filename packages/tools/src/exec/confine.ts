import { type CallContext, type Deed, messageOf } from "@openclaw/core";
import type { Reach } from "../access/reach.js";
import type { SessionNetwork } from "../network/session-network.js";
import type { BuiltinOptions } from "../options.js";
import type { Executor } from "../sandbox/executor.js";
import type { Background } from "./background.js";
import { proxyEnv } from "./environment.js";
import { findProgram } from "./find-program.js";
import type { Plan } from "./job.js";

/** A sandboxed job with all that surrounds it while it runs. */
export interface Confined {
  job: Plan;
  network?: SessionNetwork | undefined;
  /** The instructions that it cannot change. Undefined if it started before its session was exposed. */
  frozen?: readonly string[] | undefined;
  /** Whether it is waiting for the owner's answer. */
  isAsking(): boolean;
  close(): void;
}

interface Setting {
  command: string;
  options: BuiltinOptions;
  context: CallContext;
  executor: Executor;
  reach: Reach;
  background: Background;
}

export async function confine(plan: Plan, setting: Setting): Promise<Confined> {
  const { command, options, context, executor, reach, background } = setting;
  const { containment } = options;
  const ended = new AbortController();
  const cleanUps = [() => ended.abort()];
  let questions = 0;
  const confined: Confined = {
    job: plan,
    isAsking: () => questions > 0,
    close() {
      for (const cleanUp of cleanUps.splice(0).reverse()) cleanUp();
    },
  };
  // A rehearsal has its own executor, with no network and nothing real to change.
  if (executor.sandbox === "none" || options.executor) return confined;

  async function allow(deed: Deed): Promise<void> {
    questions++;
    await Promise.resolve(containment?.allow(deed, context, ended.signal)).finally(() => questions--);
  }
  try {
    if (containment?.isExposed(context)) {
      const { zones, release } = await (await import("./frozen.js")).freeze(
        await containment.instructions(context),
        plan.zones,
        plan.workspace,
      );
      cleanUps.push(release);
      confined.frozen = zones.map(({ path }) => path);
      confined.job = { ...plan, zones: [...plan.zones, ...zones] };
    }
    if (containment && plan.network) {
      const network = await background
        .networkOf(context, plan.env.PATH ?? "")
        .catch((error: unknown) => void context.notify(messageOf(error)));
      const resolve = async (host: string): Promise<string[]> =>
        (options.resolveHost ?? (await import("../web/addresses.js")).systemResolver)(host);
      if (network) cleanUps.push(network.join({ command, allow, resolve }));
      const proxy = network?.proxy;
      confined.network = network;
      confined.job = {
        ...confined.job,
        network: Boolean(proxy),
        proxy,
        env: { ...plan.env, ...proxyEnv({ proxy }) },
      };
    }
    const mv =
      reach.folders.some(({ mode }) => mode === "write") && (await findProgram("mv", "/usr/bin:/bin"));
    if (executor.sandbox === "bubblewrap" && (mv || reach.programs.length > 0)) {
      const { mover, signedIn, withErrands } = await import("./broker/index.js");
      const { job } = confined;
      const allowRun = (to: string, what: string): Promise<void> => allow({ kind: "send", to, what });
      const errands = await withErrands(job, [
        ...(mv ? [mover(job.zones, mv)] : []),
        ...reach.programs.map((program) => signedIn(program, { job, executor, options, allow: allowRun })),
      ]);
      cleanUps.push(errands.close);
      confined.job = errands.job;
    }
    return confined;
  } catch (error) {
    confined.close();
    throw error;
  }
}
