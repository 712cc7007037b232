import { mkdir, readFile, realpath, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Author } from "@openclaw/channels";
import { digest, OpenClawError } from "@openclaw/core";
import { replaceFile } from "@openclaw/fs-storage";
import { foldName } from "@openclaw/internal";
import { isWithin, realPath } from "@openclaw/internal/disk";
import type { PluginContext } from "../../plugin.js";

const INBOUND = "inbound";
const MAX_BYTES = 50 * 1024 * 1024;
const MAX_NAME_CHARS = 50;

/** A model attaches only files of its workspace, only for the owner, and memory only in private. */
export async function readMedia(
  context: PluginContext,
  path: string,
  author: Author | undefined,
): Promise<Uint8Array> {
  if (author?.sender === "guest") throw refusal("Files are only for the owner.");
  const { workspace, hidden } = (await context.agent(author?.agentId)).agent;
  const real = await realpath(resolve(workspace, path)).catch(() => {
    throw refusal("There is no such file.");
  });
  if (author) {
    const root = realPath(workspace);
    const holds = (place: string): boolean => isWithin(foldName(place), foldName(real));
    if (!isWithin(root, real)) throw refusal("It is outside the workspace.");
    if (hidden.map(realPath).some((place) => place.length > root.length && holds(place)))
      throw refusal("It is in the state directory, or otherwise private.");
    if (author.chat === "group" && ["MEMORY.md", "memory"].some((name) => holds(realPath(join(root, name)))))
      throw refusal("Memory stays private.");
  }
  const entry = await stat(real);
  if (!entry.isFile() || entry.size > MAX_BYTES) throw refusal("It has to be a file of at most 50 MB.");
  return readFile(real);
}

/** The same message gives the same path, so taking it again after a crash leaves no second copy. */
export async function saveInbound(
  context: PluginContext,
  agentId: string,
  key: string,
  name: string,
  bytes: Uint8Array,
): Promise<string> {
  // Defining an agent seeds a workspace that is new, which it would not be with a file in it.
  await context.agents.definition(agentId);
  const { workspace } = (await context.agent(agentId)).agent;
  await mkdir(join(workspace, INBOUND), { recursive: true, mode: 0o700 });
  const folder = join(await realpath(workspace), INBOUND);
  if ((await realpath(folder)) !== folder) throw refusal(`${INBOUND}/ in the workspace is a link.`);
  const tame = [...name.normalize().replace(/[^\p{L}\p{N}._-]+/gu, "_")].slice(-MAX_NAME_CHARS).join("");
  const file = `${digest(key).slice(0, 8)}-${tame}`;
  await replaceFile(join(folder, file), bytes);
  return `${INBOUND}/${file}`;
}

function refusal(reason: string): OpenClawError {
  return new OpenClawError("invalid_media", reason);
}
