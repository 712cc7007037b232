import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { valueAt } from "@openclaw/internal";
import type { Gateway } from "../../gateway.js";
import { warn } from "../../terminal/output.js";

/** The ids in a line's references: of the files as they were sent, and of what the model got of them. */
export function attachmentIdsIn(line: string): string[] {
  if (!line.includes('"attachment":{')) return [];
  return [...line.matchAll(/"id":"([0-9a-f]{64})"/g)].map(([, id = ""]) => id);
}

export async function exportAttachments(
  gateway: Gateway,
  attachments: ReadonlyMap<string, string>,
  folder: string,
): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (const [id, agentId] of attachments) {
    const parts: Buffer[] = [];
    try {
      for (let offset: number | undefined = 0; offset !== undefined; ) {
        const page: { content: string; next?: number } = await gateway.request("attachments.get", {
          agentId,
          id,
          offset,
        });
        parts.push(Buffer.from(page.content, "base64"));
        offset = page.next;
      }
      await writeFile(join(folder, id), parts, { mode: 0o600 });
    } catch (error) {
      if (valueAt(error, ["details", "reason"]) !== "attachment_not_found") throw error;
      warn((error as Error).message);
    }
  }
}
