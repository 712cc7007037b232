import { rmSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type AttachmentStore, OpenClawError } from "@openclaw/core";
import { codeOf } from "@openclaw/internal";
import { listNames, replaceFile, storageError } from "./disk/files.js";
import { agentHome } from "./paths.js";

const ID = /^[0-9a-f]{64}$/;

/** Attachments as `agents/<agentId>/attachments/<id>`. */
export function fileAttachments(stateDir: string): AttachmentStore {
  const folderOf = (agentId: string): string => join(agentHome(stateDir, agentId), "attachments");

  function pathOf(agentId: string, id: string): string {
    if (ID.test(id)) return join(folderOf(agentId), id);
    throw new OpenClawError("invalid_attachment", `"${id}" is not the id of an attachment.`);
  }

  return {
    put: async (agentId, id, bytes) => replaceFile(pathOf(agentId, id), bytes),
    remove: async (agentId, id) => rmSync(pathOf(agentId, id), { force: true }),
    async get(agentId, id) {
      if (!ID.test(id)) return undefined;
      return readFile(pathOf(agentId, id)).catch((error: unknown) => {
        if (codeOf(error) === "ENOENT") return undefined;
        throw storageError(error, pathOf(agentId, id));
      });
    },
    list: async (agentId) =>
      listNames(folderOf(agentId)).flatMap((id) => {
        const stats = ID.test(id) && statSync(pathOf(agentId, id), { throwIfNoEntry: false });
        return stats ? { id, bytes: stats.size, storedAt: Math.floor(stats.mtimeMs) } : [];
      }),
  };
}
