import type { Views } from "@openclaw/changes";
import { type Extension, OpenClawError } from "@openclaw/core";
import { isWithin, realPath } from "@openclaw/internal/disk";
import { footprintOf } from "@openclaw/internal/shell";
import type { Executor } from "@openclaw/tools";
import type { AgentParts } from "../../plugin.js";
import { REACH } from "../tools/api.js";
import { RECORDING } from "../undo/api.js";
import { ON_STAGE } from "./api.js";

export interface Staged {
  /** An agent's extensions, with those that touch the workspace turned to the view. */
  adapt(extensions: readonly Extension[]): Extension[];
  /** The tools that those have offered. */
  tools: Set<string>;
  stop(): Promise<void>;
}

export async function stage(parts: AgentParts, view: Views, sandbox: Executor | undefined): Promise<Staged> {
  const executor: Executor = {
    sandbox: sandbox?.sandbox ?? "none",
    async start(job) {
      if (!sandbox) throw new OpenClawError("no_sandbox", "A rehearsal runs commands only in a sandbox.");
      // A granted folder is copied only for a command that names it. For any other it is read-only.
      const { paths } = footprintOf(job.argv.at(-1) ?? "", { cwd: job.cwd, home: parts.context.paths.home });
      const named = view.folders.filter((folder) =>
        [job.cwd, ...paths].some((path) => isWithin(folder, realPath(path))),
      );
      const standIns = await view.standIns(named);
      const zones = job.zones.map((zone) =>
        zone.isGranted && !standIns[zone.path] ? { ...zone, access: "read" as const } : zone,
      );
      return sandbox.start({
        ...job,
        zones,
        network: false,
        standIn: await view.workspace.standIn(),
        standIns,
      });
    },
  };
  const { extensions = [] } = await parts.context.agents.definition(parts.agent.id);
  const rebuilt = new Map<string, Extension>();
  for (const { extension: name, rebuild } of parts.context.all(ON_STAGE)) {
    const real = extensions.find((extension) => extension.name === name);
    if (real) rebuilt.set(name, await rebuild(parts, { view, executor }, real));
  }

  const covering: Extension = {
    name: "granted folders",
    async intercept(_, context, run) {
      const { folders = [] } = (await parts.context.find(REACH)?.of(parts, context)) ?? {};
      for (const { path, mode } of folders) if (mode === "write") view.cover(path);
      return run();
    },
  };
  const tools = new Set<string>();
  const noting = (extension: Extension): Extension => ({
    ...extension,
    async tools(scope) {
      const offered =
        (typeof extension.tools === "function" ? await extension.tools(scope) : extension.tools) ?? [];
      for (const { name } of offered) tools.add(name);
      return offered;
    },
  });
  return {
    tools,
    adapt: (all) => [
      covering,
      ...all.flatMap((extension) => {
        const own = rebuilt.get(extension.name);
        return own ? noting(own) : extension.name === RECORDING ? [] : extension;
      }),
    ],
    stop: async () => void (await Promise.all([...rebuilt.values()].map((extension) => extension.stop?.()))),
  };
}
