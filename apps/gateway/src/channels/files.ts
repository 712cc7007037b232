import { mkdir, readFile, realpath, stat } from "node:fs/promises";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Author } from "@openclaw/channels";
import { digest, OpenClawError } from "@openclaw/core";
import { replaceFile } from "@openclaw/fs-storage";
import type { Host } from "../host.js";

const INBOUND = "inbound";
const MAX_BYTES = 50 * 1024 * 1024;
const MAX_NAME_CHARS = 50;

/** A model attaches only files of its workspace, only for the owner, and memory only in private. */
export async function readMedia(host: Host, path: string, author: Author | undefined): Promise<Uint8Array> {
  if (author?.sender === "guest") throw refusal("Files are only for the owner.");
  const { workspace } = (await host.agents.parts(author?.agentId)).agent;
  const real = await realpath(resolve(workspace, path)).catch(() => {
    throw refusal("There is no such file.");
  });
  if (author) {
    const inside = relative(await realpath(workspace), real);
    const [top = ""] = inside.split(sep);
    const isState = !relative(workspace, host.paths.stateDir).startsWith("..");
    if (top === ".." || isAbsolute(inside)) throw refusal("It is outside the workspace.");
    if (isState && !relative(await realpath(host.paths.stateDir), real).startsWith(".."))
      throw refusal("It is in the state directory.");
    if (author.chat === "group" && /^memory(\.md)?$/i.test(top)) throw refusal("Memory stays private.");
  }
  const entry = await stat(real);
  if (!entry.isFile() || entry.size > MAX_BYTES) throw refusal("It has to be a file of at most 50 MB.");
  return readFile(real);
}

/** The same message gives the same path, so taking it again after a crash leaves no second copy. */
export async function saveInbound(
  host: Host,
  agentId: string,
  key: string,
  name: string,
  bytes: Uint8Array,
): Promise<string> {
  // Defining an agent seeds a workspace that is new, which it would not be with a file in it.
  await host.agents.definition(agentId);
  const { workspace } = (await host.agents.parts(agentId)).agent;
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
