import { statSync } from "node:fs";
import { relative, resolve } from "node:path";
import { unescape as decode } from "node:querystring";
import { linkedFiles } from "@openclaw/internal";
import type { AgentView } from "../../plugin.js";
import type { Context } from "./config.js";

/** The real path of a file that a reply names, unless it is missing or lies outside the workspace. */
export function locate({ files }: AgentView, target: string): string | undefined {
  const written = target.replace(/^(file:\/\/|sandbox:)/, "");
  for (const path of [written, decode(written)]) {
    try {
      const real = files.pathOf(relative(files.root, resolve(files.root, path)));
      if (statSync(real).isFile()) return real;
    } catch {
      // A model links to all sorts of things, and those stay plain text.
    }
  }
  return undefined;
}

export async function filesIn(context: Context, agentId: string, reply: string): Promise<string[]> {
  const agent = await context.agent(agentId);
  return [...new Set(linkedFiles(reply).flatMap((target) => locate(agent, target) ?? []))];
}
