import type { Gateway } from "../../gateway.js";
import { warn } from "../../terminal/output.js";

/**
 * BOOTSTRAP.md is for the agent's first session, even if that is a one-line trial. Call this before the turn,
 * and what it gives afterwards: a person whose turn has used the file is told how to get it back.
 */
export async function watchFirstRun(
  gateway: Gateway,
  agentId: string | undefined,
): Promise<(session: { agentId: string; sessionId: string }) => Promise<void>> {
  async function statusInNewSession(): Promise<string | undefined> {
    const prompt = await gateway.request("prompt.get", { agentId }).catch(() => undefined);
    return prompt?.files.find(({ name }) => name === "BOOTSTRAP.md")?.status;
  }

  const before = await statusInNewSession();
  return async (session) => {
    if ([undefined, "skipped", "missing"].includes(before) || (await statusInNewSession()) !== "skipped")
      return;
    const flag = session.agentId === "default" ? "" : ` --agent ${session.agentId}`;
    const goOn = `openclaw chat --session-id ${session.sessionId}${flag}`;
    const again = `openclaw setup --rearm${flag}`;
    warn(
      `First-run setup began in this session. Go on with \`${goOn}\`, or get it back later with \`${again}\`.`,
    );
  };
}
