import { join } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { notFound, type View } from "./view.js";

const PAGE = 500;

export async function ls(
  view: View,
  { path, limit, after = "" }: { path?: string; limit?: number; after?: string },
): Promise<string> {
  const folder = await view.reach(path || ".", "read");
  const entry = await view.files.inspect(folder);
  if (!entry) throw notFound(path || folder);
  if (entry.kind !== "folder") throw new OpenClawError("not_a_folder", `${path} is not a folder. Use read.`);

  const cursor = after.replace(/\/$/, "").normalize("NFC");
  const names = (await view.files.list(folder))
    .map((stored) => ({ stored, name: stored.normalize("NFC") }))
    .filter(({ name }) => name > cursor)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const lines = await Promise.all(
    names.slice(0, Math.min(limit || PAGE, PAGE)).map(async ({ stored, name }) => {
      return (await view.files.inspect(join(folder, stored)))?.kind === "folder" ? `${name}/` : name;
    }),
  );
  const rest = names.length - lines.length;
  if (rest > 0) lines.push(`[${rest} more. Use after=${JSON.stringify(lines.at(-1))} to continue.]`);
  return lines.join("\n") || "[No entries.]";
}
