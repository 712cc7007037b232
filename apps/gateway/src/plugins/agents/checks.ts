import { messageOf, modelRef } from "@openclaw/core";
import type { Check, Finding, PluginContext, Subject } from "../../plugin.js";

export const checks: Check<PluginContext>[] = [{ area: "models", run: checkModels }];

async function checkModels({ agentIds, offline }: Subject, context: PluginContext): Promise<Finding[]> {
  const agents = await Promise.all(agentIds.map(context.agent));
  const findings = agents.flatMap(({ loaded, agent }) => {
    const { catalog, primary, fallbacks, resolve, keyProblems } = context.agents.models(loaded, agent);
    const names = [primary, ...fallbacks, ...(agent.compaction?.model ? [agent.compaction.model] : [])];
    const unreadable = keyProblems().map(
      async (message): Promise<Finding[]> => [{ level: "error", message }],
    );
    const probes = names.map(async (name, index): Promise<Finding[]> => {
      if (name === "offline/echo")
        return [
          { level: "warning", message: "No language model is connected.", advice: "Run `openclaw onboard`." },
        ];
      const problem = await (async () => catalog.probe(modelRef(resolve(name)), { offline }))().catch(
        messageOf,
      );
      return problem
        ? [{ level: index === 0 ? "error" : "warning", message: `${name} is unreachable. ${problem}` }]
        : [];
    });
    return [...unreadable, ...probes];
  });
  // Of two findings that read alike the later one stays, and that has to be the error.
  return (await Promise.all(findings))
    .flat()
    .sort((a, b) => Number(a.level === "error") - Number(b.level === "error"));
}
