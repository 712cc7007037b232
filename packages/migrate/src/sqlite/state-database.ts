import { fieldsOf } from "../source.js";
import type { Reader } from "./database.js";

export const STATE_SCHEMA = 18;
export const STATE_TABLES = [
  "cron_jobs",
  "cron_job_scratch",
  "workspace_setup_state",
  "exec_approvals_config",
];

export interface SharedState {
  jobs: Record<string, unknown>[];
  /** The paths of the workspaces whose first run is over. */
  setUp: string[];
  /** What newer releases keep in place of HEARTBEAT.md. */
  checklists: { agentId: string; text: string }[];
  approvals: Record<string, unknown> | undefined;
  /** The provider keys that all agents share. */
  profiles: unknown;
}

export function sharedState(database: Reader): SharedState {
  const jobs = database.all("cron_jobs").map((row) => ({
    id: row.job_id,
    name: row.name,
    agentId: row.agent_id ?? undefined,
    declarationKey: row.declaration_key ?? undefined,
    ...fieldsOf(row.job_json),
  }));
  const checklists = database.all("cron_job_scratch").flatMap(({ job_id, content }) => {
    const { name, declarationKey } = jobs.find(({ id }) => id === job_id) ?? {};
    const agentId = declarationKey && /^heartbeat-(.+)$/.exec(String(name))?.[1];
    return agentId && content ? [{ agentId: String(agentId), text: String(content) }] : [];
  });
  const [approvals] = database.all("exec_approvals_config");
  const keys = database.all("config_machine_state").find((row) => row.state_key === "authProfiles.store");
  return {
    jobs,
    checklists,
    setUp: database
      .all("workspace_setup_state")
      .flatMap((row) => (row.setup_completed_at ? String(row.workspace_path) : [])),
    approvals: approvals && fieldsOf(approvals.raw_json),
    profiles: fieldsOf(keys?.value_json).profiles,
  };
}
