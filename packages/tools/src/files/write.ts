import { encodeText, textFileOf, withEol } from "./text-file.js";
import type { View } from "./view.js";

export async function write(
  view: View,
  { path, content }: { path: string; content: string },
): Promise<string> {
  const real = await view.reach(path, "write");
  const bytes = Buffer.from(content);
  const entry = await view.files.inspect(real);
  // Loading is also how a folder or a device in the way gets its refusal.
  const old = entry && (entry.kind !== "file" || (await view.isDailyNote(real))) && (await view.load(real));
  const note = old && textFileOf(old, path);

  // Models save a memory by writing one line to today's note, meaning to add it.
  if (note && !keepsEveryLine(note.text, content)) {
    const gap = note.text.endsWith("\n") ? "" : note.eol;
    await view.files.write(real, encodeText({ ...note, text: note.text + gap + withEol(content, note.eol) }));
    return `Appended ${bytes.length} bytes to ${path}: a daily note is never overwritten. Use edit to change its lines.`;
  }
  if (entry && view.versions.isTracked(real)) await view.load(real);
  view.versions.refuseIfStale(real, path);
  await view.files.write(real, bytes);
  return `Successfully wrote ${bytes.length} bytes to ${path}`;
}

function keepsEveryLine(before: string, after: string): boolean {
  const linesOf = (text: string): string[] => text.split("\n").flatMap((line) => line.trim() || []);
  const old = linesOf(before);
  return linesOf(after).reduce((kept, line) => (line === old[kept] ? kept + 1 : kept), 0) === old.length;
}
