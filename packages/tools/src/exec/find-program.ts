import { access, constants, stat } from "node:fs/promises";
import { delimiter, isAbsolute, join } from "node:path";

/** The file that a shell would run for a bare name. */
export async function findProgram(name: string, searchPath = ""): Promise<string | undefined> {
  const endings = process.platform === "win32" ? [".exe", ".com", ".cmd", ".bat"] : [""];
  const folders = searchPath.split(delimiter).filter(isAbsolute);
  for (const path of folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending)))) {
    try {
      await access(path, constants.X_OK);
      if ((await stat(path)).isFile()) return path;
    } catch {
      // Not in this folder.
    }
  }
  return undefined;
}
