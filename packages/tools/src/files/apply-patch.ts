import { OpenClawError } from "@openclaw/core";
import { parsePatch } from "./patch-format.js";
import { applyHunks } from "./patch-hunks.js";
import { encodeText, textFileOf } from "./text-file.js";
import { notFound, type View } from "./view.js";

/** Works out every file first, so that a patch with a mistake in it changes nothing. */
export async function applyPatch(view: View, { input }: { input: string }): Promise<string> {
  /** The new content by real path; undefined removes the file. */
  const planned = new Map<string, Uint8Array | undefined>();
  const current = async (real: string): Promise<Uint8Array | undefined> =>
    planned.has(real) ? planned.get(real) : view.load(real);

  async function create(path: string, content: Uint8Array): Promise<void> {
    const real = await view.reach(path, "write");
    if (await current(real))
      throw new OpenClawError("file_exists", `${path} already exists. Use Update File.`);
    planned.set(real, content);
  }

  async function remove(path: string): Promise<string> {
    const real = await view.reachName(path);
    if ((await view.files.inspect(real))?.kind !== "link" && !(await current(real))) throw notFound(path);
    if (await view.isDailyNote(real)) {
      throw new OpenClawError(
        "daily_note",
        `${path} is a daily note and stays. Use Update File on its lines.`,
      );
    }
    planned.set(real, undefined);
    return real;
  }

  const report = ["Success. Updated the following files:"];
  for (const change of parsePatch(input)) {
    if (change.kind === "Add") {
      await create(change.path, Buffer.from(change.lines.map((line) => `${line}\n`).join("")));
      report.push(`A ${change.path}`);
    } else if (change.kind === "Delete") {
      view.versions.refuseIfStale(await remove(change.path), change.path);
      report.push(`D ${change.path}`);
    } else {
      const { path, moveTo = path, hunks } = change;
      const real = await view.reach(path, "write");
      const bytes = await current(real);
      if (!bytes) throw notFound(path);
      const content = encodeText(applyHunks(textFileOf(bytes, path), hunks, path));
      if ((await view.reach(moveTo, "write")) === real) planned.set(real, content);
      else await create(moveTo, content).then(() => remove(path));
      report.push(`M ${moveTo}`);
    }
  }

  // Removals come last, so that a full disk in the middle of a move loses nothing.
  for (const [real, content] of planned) if (content) await view.files.write(real, content);
  for (const [real, content] of planned) {
    if (!content && (await view.files.inspect(real))) await view.files.remove(real);
  }
  return report.join("\n");
}
