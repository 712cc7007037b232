import type { Disk } from "@openclaw/changes";
import { type Extension, OpenClawError, type WorkspaceFiles } from "@openclaw/core";
import { decodeText, NOT_UTF8, tidyText } from "@openclaw/internal";
import { memory } from "@openclaw/memory";
import type { Parts } from "./config.js";

/** Searching stays with the real index, which a rehearsal must not add to. */
export function notesOnView({ context, agent, files }: Parts, view: Disk, real: Extension): Extension {
  const load = async (name: string): Promise<Buffer | undefined> =>
    (await view.inspect(files.pathOf(name)))?.kind === "file"
      ? Buffer.from(await view.read(files.pathOf(name)))
      : undefined;
  const viewed: WorkspaceFiles = {
    root: files.root,
    async read(name) {
      const bytes = await load(name);
      const text = bytes && decodeText(bytes);
      return (
        bytes &&
        (text === undefined ? { path: name, problem: NOT_UTF8 } : { path: name, text: tidyText(text) })
      );
    },
    async append(name, text) {
      const old = (await load(name)) ?? Buffer.of();
      if (decodeText(old) === undefined)
        throw new OpenClawError("workspace_file", `Cannot add to ${name}: ${NOT_UTF8}.`);
      const gap = old.length > 0 && old.at(-1) !== 0x0a ? "\n" : "";
      await view.write(files.pathOf(name), Buffer.concat([old, Buffer.from(gap + text)]));
    },
  };
  const own = memory({
    agentId: agent.id,
    files: viewed,
    cache: context.storage.records("embeddings", agent.id),
  });
  return {
    ...real,
    stop: undefined,
    async tools(scope) {
      const [offered = [], turned = []] = await Promise.all(
        [real, own].map(({ tools }) => (typeof tools === "function" ? tools(scope) : tools)),
      );
      return offered.map(
        (tool) => (tool.name !== "memory_search" && turned.find(({ name }) => name === tool.name)) || tool,
      );
    },
  };
}
