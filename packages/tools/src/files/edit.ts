import { OpenClawError } from "@openclaw/core";
import { shorten } from "@openclaw/internal";
import { encodeText, type TextFile, textFileOf, withEol } from "./text-file.js";
import { notFound, type View } from "./view.js";

interface Edit {
  oldText: string;
  newText: string;
}

export async function edit(view: View, { path, edits }: { path: string; edits: Edit[] }): Promise<string> {
  const real = await view.reach(path, "write");
  const bytes = await view.load(real);
  if (!bytes) throw notFound(path);
  const file = textFileOf(bytes, path);

  const spans = edits
    .map(({ oldText, newText }, index) => ({ ...find(file, oldText, `edits[${index}]`), newText }))
    .sort((a, b) => a.start - b.start);
  let text = "";
  let done = 0;
  for (const { start, end, newText } of spans) {
    if (start < done) throw new OpenClawError("edit_overlap", "Two edits overlap. Merge them into one.");
    text += file.text.slice(done, start) + withEol(newText, file.eol);
    done = end;
  }
  await view.files.write(real, encodeText({ ...file, text: text + file.text.slice(done) }));
  return `Successfully replaced ${edits.length} block(s) in ${path}.`;
}

/** A model sees neither line endings nor Unicode forms, so it cannot be asked to match them. */
function find({ text, eol }: TextFile, oldText: string, label: string): { start: number; end: number } {
  const match = [eol, "\r\n", "\n"]
    .map((ending) => withEol(oldText, ending))
    .flatMap((spelling) => [spelling, spelling.normalize("NFC"), spelling.normalize("NFD")])
    .concat(oldText)
    .find((spelling) => text.includes(spelling));
  if (match === undefined) {
    throw new OpenClawError(
      "edit_miss",
      `${label}.oldText is not in the file, which reads:\n${shorten(text, 4000)}`,
    );
  }
  const start = text.indexOf(match);
  if (text.includes(match, start + 1)) {
    throw new OpenClawError(
      "edit_ambiguous",
      `${label}.oldText occurs more than once. Include more around it.`,
    );
  }
  return { start, end: start + match.length };
}
