import { isPrivate, type Scope } from "@openclaw/core";
import type { AgentParts } from "../../plugin.js";
import { allGrants } from "./book.js";
import { grant, revoke } from "./granting.js";

export async function accessCommand(parts: AgentParts, args: string, { origin }: Scope): Promise<string> {
  if (!isPrivate(origin)) return "Grants are made in a private chat.";
  const [, verb = "list", rest = ""] = /^(\S+)\s*(.*)$/s.exec(args.trim()) ?? [];
  // Phones turn two hyphens into a dash.
  const [, flag, value] = /^(?:--|—)(program|host)\s+(\S+)$/.exec(rest) ?? [];
  const folder = rest.replace(/\s*(--|—)read-only\s*/, "");
  if (verb === "add")
    return grant(
      parts,
      flag
        ? { [flag]: value }
        : { folder: folder.replace(/^(["'])(.*)\1$/, "$2"), readOnly: folder !== rest },
    );
  if (verb === "remove") return revoke(parts, rest).then(() => "Removed.");
  if (verb !== "list")
    return "Use /access, /access add <folder> [--read-only], /access add --program <name>, /access add --host <host> or /access remove <id>.";
  const lines = (await allGrants(parts)).map(
    ({ id, kind, target, mode }) => `[${id}] ${kind} ${target}${kind === "folder" ? ` (${mode})` : ""}`,
  );
  return lines.join("\n") || "Nothing is granted beyond the workspace.";
}
