import type { WorkspaceFiles } from "../workspace/files.js";

/** A workspace whose files are the properties of an object. Change the object to edit them. */
export function memoryWorkspace(files: Record<string, string>): WorkspaceFiles {
  return {
    root: "/workspace",
    async read(name) {
      const text = files[name];
      return text === undefined ? undefined : { path: `/workspace/${name}`, text };
    },
    async append(name, text) {
      files[name] = (files[name]?.replace(/(?<!\n)$/, "\n") ?? "") + text;
    },
  };
}
