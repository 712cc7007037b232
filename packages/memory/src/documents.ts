import { readFile, stat } from "node:fs/promises";
import { messageOf, type WorkspaceFile, type WorkspaceFiles } from "@openclaw/core";
import { codeOf } from "@openclaw/internal";
import { isDocument } from "./read-note.js";
import type { DocumentOptions } from "./types.js";

const MAX_BYTES = 32 * 1024 * 1024;

async function readDocument(
  name: string,
  { read, pathOf }: DocumentOptions,
): Promise<WorkspaceFile | undefined> {
  try {
    const path = pathOf(name);
    const entry = await stat(path);
    if (!entry.isFile() || entry.size > MAX_BYTES)
      return { path, problem: "it is not a file of at most 32 MiB" };
    return { path, text: (await read(await readFile(path), { name }))?.text ?? "" };
  } catch (error) {
    return codeOf(error) === "ENOENT" ? undefined : { path: name, problem: messageOf(error) };
  }
}

/** The workspace, in which a document under `memory/` reads as its Markdown. */
export function withDocuments(files: WorkspaceFiles, documents: DocumentOptions | undefined): WorkspaceFiles {
  return {
    root: files.root,
    append: (...args) => files.append(...args),
    read: (name, reader) =>
      documents && isDocument(name) ? readDocument(name, documents) : files.read(name, reader),
  };
}
