import { join } from "node:path";
import { type Env, replaceFile, statePaths } from "@openclaw/fs-storage";

/** Keeps a message that no session could take, so that nobody has to type it again. Gives the file. */
export async function saveUnsent(text: string, env: Env): Promise<string> {
  const path = join(
    statePaths(env).stateDir,
    "unsent",
    `${new Date().toISOString().replaceAll(":", "-")}.txt`,
  );
  await replaceFile(path, text);
  return path;
}
