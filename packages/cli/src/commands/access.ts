import type { Command } from "commander";
import { AGENT_FLAG, action, withDefault } from "../action.js";
import type { Result } from "../gateway.js";
import { table } from "../terminal/table.js";
import { absolute } from "./setup.js";

interface AddFlags {
  agent?: string;
  readOnly?: boolean;
  program?: string;
  signIn?: string[];
  host?: string;
}

export function define(access: Command): void {
  withDefault(access, "list", "List what an agent may use besides its workspace", (list) =>
    action<{ agent?: string }>(list.option(...AGENT_FLAG), "access list", async ({ gateway, flags }) => {
      const json = await gateway.request("access.list", { agentId: flags.agent });
      return { json, text: describe(json) };
    }),
  );

  const add = access
    .command("add [folder]")
    .description("Grant a folder, a program's sign-in or a host")
    .option(...AGENT_FLAG)
    .option("--read-only", "the folder may only be read")
    .option("--program <name>", "let this program use your sign-in")
    .option("--sign-in <path...>", "where that program keeps it, if not in a usual place")
    .option("--host <host[:port]>", "let requests go to this host unasked");
  action<AddFlags>(add, "access add ~/Downloads", async ({ gateway, args: [folder], flags }) => {
    const { agent: agentId, readOnly, program, host } = flags;
    const signIn = flags.signIn?.map((path) => absolute(path) ?? path);
    const json = await gateway.request("access.add", {
      agentId,
      folder: absolute(folder),
      readOnly,
      program,
      signIn,
      host,
    });
    return { json, text: json.note };
  });

  const remove = access
    .command("remove <id>")
    .description("Take a grant back, by its id or its target")
    .option(...AGENT_FLAG);
  action<{ agent?: string }>(
    remove,
    "access remove ~/Downloads",
    async ({ gateway, args: [id = ""], flags }) => {
      const json = await gateway.request("access.remove", { agentId: flags.agent, id });
      return { json, text: `Removed.\n${describe(json)}` };
    },
  );
}

function describe({ grants }: Result<"access.list">): string {
  const rows = grants.map(({ id, kind, target, mode, sessionKey, from }) => [
    id,
    kind,
    target,
    mode,
    from ? "set in the config" : sessionKey && `only in ${sessionKey}`,
  ]);
  return rows.length > 0
    ? table(["Id", "Kind", "Target", "Mode", "Note"], rows)
    : "Nothing is granted beyond the workspace.";
}
