import type { WorkspaceFiles } from "@openclaw/core";
import type { AgentSettings } from "./roster.js";

/** An agent's name and emoji: the config's, else those on lines such as `- **Name:** …` in IDENTITY.md. */
export async function identityOf(
  agent: AgentSettings,
  files: WorkspaceFiles,
): Promise<{ name?: string; emoji?: string }> {
  const file = await files.read("IDENTITY.md");
  const text = file && "text" in file ? file.text.replaceAll("*", "") : "";
  const field = (labels: string): string | undefined =>
    new RegExp(`^[-# \\t]*(?:${labels})[ \\t]*[:：][ \\t]*([^\\s_(].*)$`, "im").exec(text)?.[1]?.trim();
  return {
    name: agent.identity?.name ?? field("name|이름"),
    emoji: agent.identity?.emoji ?? field("emoji|이모지"),
  };
}
