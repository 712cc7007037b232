import type { View } from "@openclaw/changes";
import { type Extension, OpenClawError } from "@openclaw/core";
import type { Executor } from "@openclaw/tools";
import type { AgentParts } from "../../plugin.js";
import { RECORDING } from "../undo/api.js";
import { ON_STAGE } from "./api.js";

export interface Staged {
  /** An agent's extensions, with those that touch the workspace turned to the view. */
  adapt(extensions: readonly Extension[]): Extension[];
  /** The tools that those have offered. */
  tools: Set<string>;
  stop(): Promise<void>;
}

export async function stage(parts: AgentParts, view: View, sandbox: Executor | undefined): Promise<Staged> {
  const executor: Executor = {
    sandbox: sandbox?.sandbox ?? "none",
    async start(job) {
      if (!sandbox) throw new OpenClawError("no_sandbox", "A rehearsal runs commands only in a sandbox.");
      return sandbox.start({ ...job, network: false, standIn: await view.standIn() });
    },
  };
  const { extensions = [] } = await parts.context.agents.definition(parts.agent.id);
  const rebuilt = new Map<string, Extension>();
  for (const { extension: name, rebuild } of parts.context.all(ON_STAGE)) {
    const real = extensions.find((extension) => extension.name === name);
    if (real) rebuilt.set(name, await rebuild(parts, { view, executor }, real));
  }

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
    adapt: (all) =>
      all.flatMap((extension) => {
        const own = rebuilt.get(extension.name);
        return own ? noting(own) : extension.name === RECORDING ? [] : extension;
      }),
    stop: async () => void (await Promise.all([...rebuilt.values()].map((extension) => extension.stop?.()))),
  };
}
