import { type CallContext, defineTool, type Tool, type ToolResult, textContent } from "@openclaw/core";
import { serial } from "@openclaw/internal";
import * as z from "zod";
import type { BuiltinOptions } from "../options.js";
import { respell } from "../spellings.js";
import type { View } from "./view.js";

type Operations = typeof import("./index.js");

type Outcome = string | ToolResult;

/** It may give back work that touches no file, to be done once the next call has its turn. */
type Operation<Args> = (
  view: View,
  args: Args,
  options: BuiltinOptions,
  context: CallContext,
) => Promise<Outcome | (() => Promise<Outcome>)>;

const SPELLINGS = {
  file_path: "path",
  filePath: "path",
  old_string: "oldText",
  old_text: "oldText",
  new_string: "newText",
  new_text: "newText",
  patch: "input",
};

function normalise(raw: unknown): Record<string, unknown> {
  const args = respell(raw, SPELLINGS);
  const edits = args.edits ?? ("oldText" in args ? [args] : undefined);
  return Array.isArray(edits) ? { ...args, edits: edits.map((edit) => respell(edit, SPELLINGS)) } : args;
}

export function fileTools(options: BuiltinOptions): Tool[] {
  const inOrder = serial();

  function fileTool<Shape extends z.ZodRawShape>(
    name: string,
    effects: "none" | "workspace",
    description: string,
    shape: Shape,
    pick: (all: Operations) => Operation<z.output<z.ZodObject<Shape>>>,
  ): Tool {
    const { global, agent } = options.config;
    const roams = global?.fs?.workspaceOnly === false || agent?.fs?.workspaceOnly === false;
    return defineTool({
      name,
      description,
      effects: roams && effects === "workspace" ? "outside" : effects,
      access: "owner",
      acts: effects === "none" ? undefined : "files",
      input: z.preprocess(normalise, z.object(shape)),
      async foresee(args, context) {
        if (effects === "none") return [];
        const operations = await import("./index.js");
        return operations.writesOf(
          (view) => pick(operations)(view, args, options, context),
          options,
          context,
          name,
        );
      },
      async run(args, context) {
        // One at a time: two sessions that edit the same file must not lose each other's change.
        const { done, seen } = await inOrder(async () => {
          const operations = await import("./index.js");
          const view = await operations.openView(options, context, name);
          context.signal.throwIfAborted();
          return { done: await pick(operations)(view, args, options, context), seen: view.versions.news };
        });
        const outcome = typeof done === "function" ? await done() : done;
        if (Object.keys(seen).length === 0) return outcome;
        return {
          ...(typeof outcome === "string" ? { content: textContent(outcome) } : outcome),
          details: { seen },
        };
      },
    });
  }

  const path = z.string();
  const count = z.int().refine((value) => value >= 0, "Must not be negative");
  const oldText = z.string().refine((text) => text !== "", "Must not be empty");
  return [
    fileTool(
      "read",
      "none",
      "Read text, an image, PDF, Office or HWP. Paths are relative to the workspace. offset is the first line, from 1.",
      { path, offset: count.optional(), limit: count.optional(), encoding: z.string().optional() },
      (all) => all.read,
    ),
    fileTool(
      "write",
      "workspace",
      "Create or overwrite a file.",
      { path, content: z.string() },
      (all) => all.write,
    ),
    fileTool(
      "edit",
      "workspace",
      "Replace text in a file. Each oldText must occur exactly once.",
      { path, edits: z.array(z.object({ oldText, newText: z.string() })).min(1) },
      (all) => all.edit,
    ),
    fileTool(
      "ls",
      "none",
      "List a folder.",
      { path: path.optional(), limit: count.optional(), after: z.string().optional() },
      (all) => all.ls,
    ),
    fileTool(
      "apply_patch",
      "workspace",
      "Change several files:\n*** Begin Patch\n*** Add File: a\n+line\n*** Update File: b\n@@\n context\n-old\n+new\n*** Delete File: c\n*** End Patch",
      { input: z.string() },
      (all) => all.applyPatch,
    ),
  ];
}
