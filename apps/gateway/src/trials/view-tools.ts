import type { View } from "@openclaw/changes";
import { type Extension, OpenClawError, type WorkspaceFiles } from "@openclaw/core";
import { decodeText, NOT_UTF8, tidyText } from "@openclaw/internal";
import { memory } from "@openclaw/memory";
import type { SkillsExtension } from "@openclaw/skills";
import { builtinTools, type Executor } from "@openclaw/tools";
import type { Parts } from "../agents/parts.js";
import { builtinOptionsOf } from "../agents/tools.js";
import { filesOf } from "../agents/workspace.js";

/** The tools that are rebuilt to work on a view. No other tool that has effects may run in a rehearsal. */
export const ON_VIEW = {
  files: ["write", "edit", "apply_patch", "memory_save"],
  commands: ["exec", "process"],
};

/** An agent's extensions, with those that touch the workspace turned to the view. `stop` ends its commands. */
export function onView(
  parts: Parts,
  view: View,
  sandbox: Executor | undefined,
): { adapt(extensions: readonly Extension[]): Extension[]; stop(): Promise<void> } {
  let tools: Extension | undefined;
  const executor: Executor = {
    sandbox: sandbox?.sandbox ?? "none",
    async start(job) {
      if (!sandbox) throw new OpenClawError("no_sandbox", "A rehearsal runs commands only in a sandbox.");
      return sandbox.start({ ...job, network: false, standIn: await view.standIn() });
    },
  };
  return {
    stop: async () => tools?.stop?.(),
    adapt(extensions) {
      const { access } = extensions.find(({ name }) => name === "skills") as SkillsExtension;
      const builtin = builtinTools({ ...builtinOptionsOf(parts, access), files: view, executor });
      tools = builtin;
      return extensions.flatMap((extension) => {
        if (extension.name === "changes") return [];
        if (extension.name === "tools") return builtin;
        return extension.name === "memory" ? notesOnView(parts, view, extension) : extension;
      });
    },
  };
}

/** Searching stays with the real index, which a rehearsal must not add to. */
function notesOnView(parts: Parts, view: View, real: Extension): Extension {
  const { host, agent } = parts;
  const files = filesOf(host, agent);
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
    cache: host.storage.records("embeddings", agent.id),
  });
  return {
    ...real,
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
