import { callsOf, OWNER, type Scope, type ToolCall } from "@openclaw/core";
import { shellWord } from "@openclaw/internal";
import type { AgentParts, Check, Finding, PluginContext, Subject } from "../../plugin.js";
import { JOBS } from "../schedules/api.js";
import { PROTECTION, REACH } from "../tools/api.js";
import { allGrants } from "./book.js";
import { problemWith } from "./granting.js";

const NEWEST_SESSIONS = 200;
const MAX_CALLS = 2000;

type Call = Pick<ToolCall, "name" | "arguments">;

export const checks: Check<PluginContext>[] = [{ area: "access", run: checkAccess }];

async function checkAccess({ agentIds }: Subject, context: PluginContext): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const parts of await Promise.all(agentIds.map(context.agent))) {
    for (const grant of await allGrants(parts)) {
      const problem = problemWith(grant, parts);
      const what = `Agent ${parts.agent.id} is granted the ${grant.kind} ${grant.target}${grant.kind === "folder" ? ` (${grant.mode})` : ""}`;
      const advice = grant.from
        ? "Correct it in the config."
        : `openclaw access remove ${grant.id} --agent ${parts.agent.id}`;
      findings.push(
        problem
          ? { level: "warning", message: `${what}, to no effect: ${problem}.`, advice }
          : { level: "note", message: `${what}.` },
      );
    }
    findings.push(...(await refusedNow(parts)));
  }
  return findings;
}

/** What an agent did under OpenClaw, or is told to do by a job, and would now have to ask for. */
export async function refusedNow(parts: AgentParts): Promise<Finding[]> {
  const { context, agent } = parts;
  const calls = [...(await callsOfUpstream(parts)), ...(await callsInJobs(parts))];
  if (calls.length === 0) return [];
  const scope: Scope = {
    agentId: agent.id,
    sessionId: "",
    sessionKey: "",
    origin: OWNER,
    timeZone: "local",
    now: () => new Date(),
    notify() {},
  };
  const { folders, programs } = await context.need(REACH).neededBy(parts, calls, scope);
  const isSandboxed = (await context.find(PROTECTION)?.(parts))?.sandbox !== "none";
  const finding = (what: string, words: string): Finding => ({
    level: "warning",
    message: `Agent ${agent.id} has used ${what}, which is now refused until you grant it.`,
    advice: `openclaw access add ${words}${agent.isDefault ? "" : ` --agent ${agent.id}`}`,
  });
  return [
    ...folders.map(({ path, mode }) =>
      finding(path, `${shellWord(path)}${mode === "read" ? " --read-only" : ""}`),
    ),
    ...(isSandboxed ? programs : []).map(({ name }) =>
      finding(`the sign-in of ${name}`, `--program ${name}`),
    ),
  ];
}

/** All that comes before a transcript's first input was written by another program. */
async function callsOfUpstream({ context: { runtime }, agent }: AgentParts): Promise<Call[]> {
  const calls: Call[] = [];
  for (const session of (await runtime.sessions.list(agent.id, NEWEST_SESSIONS)).slice(0, NEWEST_SESSIONS)) {
    try {
      for await (const { entry } of runtime.sessions.entries(session)) {
        if (entry.type === "input" || calls.length >= MAX_CALLS) break;
        if (entry.type === "assistant") calls.push(...callsOf(entry.content));
      }
    } catch {
      // The check of sessions reports a transcript that cannot be read.
    }
  }
  return calls;
}

/** A job's words name its folders and programs much as a command would. */
async function callsInJobs({ context, agent }: AgentParts): Promise<Call[]> {
  const jobs = (await (await context.find(JOBS)?.open())?.book.list()) ?? [];
  return jobs
    .filter(({ agentId }) => agentId === agent.id)
    .flatMap(({ payload }) =>
      "message" in payload ? payload.message : "text" in payload ? payload.text : [],
    )
    .flatMap(
      (text) =>
        text.match(/(?<![\w:/])(~|\$HOME)?\/[^\s,;'"`)]*[^\s,;'"`).]|\b(gh|aws|gcloud|kubectl|az)\b/g) ?? [],
    )
    .map((word) => ({ name: "exec", arguments: { command: word.includes("/") ? `touch ${word}` : word } }));
}
