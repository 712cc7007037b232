import { delimiter } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { realPath } from "@openclaw/internal/disk";
import type { GrantedProgram } from "../../access/reach.js";
import { isSignInVariable, signInOf } from "../../access/sign-ins.js";
import { zoneAt } from "../../access/zones.js";
import type { BuiltinOptions } from "../../options.js";
import type { Executor } from "../../sandbox/executor.js";
import { commandEnv, proxyEnv } from "../environment.js";
import { findProgram } from "../find-program.js";
import { bounded, type Plan } from "../job.js";
import { type Errand, frame } from "./broker.js";

export interface Setting {
  job: Plan;
  executor: Executor;
  options: BuiltinOptions;
  /** Throws unless the program may run with these arguments. */
  allow(to: string, what: string): Promise<void>;
}

/**
 * Runs a granted program in a second sandbox, which has its sign-in. Only the arguments, the folder and the input
 * come from the command. Its variables and caches could make the program run other code, so they stay behind.
 */
export function signedIn(program: GrantedProgram, { job, executor, options, allow }: Setting): Errand {
  const { name } = program;
  const isWritable = (path: string): boolean => zoneAt(job.zones, realPath(path))?.access === "write";
  return {
    name,
    script: (call) => `exec ${call("input")}`,
    async serve({ args, cwd }, link) {
      const PATH = (job.env.PATH ?? "")
        .split(delimiter)
        .filter((folder) => !isWritable(folder))
        .join(delimiter);
      const path = await findProgram(name, PATH);
      if (!path || isWritable(path))
        throw new OpenClawError(
          "program_not_found",
          `${name} is not on PATH, outside the folders that you can change.`,
        );
      const subcommand = args
        .slice(0, 2)
        .filter((_, at) => args.slice(0, at + 1).every((arg) => /^[a-z][a-z-]*$/.test(arg)));
      await allow([name, ...subcommand].join(" "), [name, ...args].join(" "));

      const signIn = signInOf(program, options);
      const variables = Object.entries(options.env).filter(([variable]) => isSignInVariable(name, variable));
      const others = job.zones.filter((zone) => !signIn.some((own) => own.path === zone.path));
      const running = await executor.start({
        ...job,
        argv: bounded([path, ...args], options.config.sandbox),
        cwd,
        env: { ...commandEnv(options, Object.fromEntries(variables) as Plan["env"]), ...proxyEnv(job), PATH },
        zones: [...others, ...signIn, { path: realPath(path), access: "read" }],
        scratch: job.scratch && { tmp: job.scratch.tmp },
        interactive: true,
        onOutput() {},
        attach(streams) {
          link.pipe(streams.stdin);
          for (const stream of ["stdout", "stderr"] as const)
            streams[stream].on("data", (bytes: Buffer) => {
              if (link.write(frame(stream, bytes)) || link.destroyed) return;
              streams[stream].pause();
              link.once("drain", () => streams[stream].resume());
            });
        },
      });
      if (link.destroyed) running.stop();
      link.on("close", running.stop);
      return (await running.exited).code ?? 1;
    },
  };
}
