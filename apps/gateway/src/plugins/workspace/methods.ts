import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { OpenClawError, WORKSPACE_FILES } from "@openclaw/core";
import type { DiskWorkspace } from "@openclaw/fs-storage";
import { serial } from "@openclaw/internal";
import * as z from "zod";
import { agentParam, method, type PluginContext } from "../../plugin.js";
import { UNDO } from "../undo/api.js";
import type { Context } from "./config.js";
import { seedIfNew } from "./seed.js";

const FILES: readonly string[] = [...WORKSPACE_FILES, "MEMORY.md"];
/** No part starts with a dot, so a note's name cannot lead out of `memory/`. */
const NOTE = /^memory(\/[^./\\\0][^/\\\0]*)+\.[mM][dD]$/;
/** A workspace reads nothing larger. */
const MAX_BYTES = 2 * 1024 * 1024;

const fileParams = {
  ...agentParam,
  name: z
    .string()
    .refine(
      (name) => FILES.includes(name) || NOTE.test(name),
      `give one of ${FILES.join(", ")}, or a .md file under memory/`,
    ),
};

interface Version {
  name: string;
  text: string;
  /** Null when there is no such file. */
  hash: string | null;
}

/** Saves take turns, or two from the same version would both pass the check. */
const inTurn = serial();

export const methods = {
  /** `files` may not exist yet. `notes` do, and dated ones come newest first. */
  "workspace.list": method("read", agentParam, async ({ agentId }, context) => {
    const { root } = (await context.agent(agentId)).files;
    const folder = join(root, "memory");
    const found = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
    const names = found
      .filter((entry) => !entry.isDirectory())
      .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
    return {
      files: FILES,
      notes: names
        .filter((name) => NOTE.test(name))
        .sort()
        .reverse(),
    };
  }),

  "workspace.read": method("read", fileParams, async ({ agentId, name }, context: Context) => {
    const parts = await context.agent(agentId);
    // What keeps an agent from starting does not keep its files from being read.
    await seedIfNew(parts).catch(() => {});
    return versionOf(parts.files, name);
  }),

  /** Replaces a file only if it is still the version that `baseHash` names. */
  "workspace.write": method(
    "admin",
    {
      ...fileParams,
      text: z
        .string()
        .refine((text) => Buffer.byteLength(text) <= MAX_BYTES, "it is larger than 2 MiB; shorten it")
        .refine((text) => !text.includes("\0"), "it holds a NUL character; remove it"),
      baseHash: z.string().nullable(),
    },
    ({ text, ...file }, context) => edit(context, file, (files) => files.write(file.name, text)),
  ),

  /** Deletes a note, if it is still the version that `baseHash` names. */
  "workspace.delete": method(
    "admin",
    { ...agentParam, name: z.string().regex(NOTE, "give a .md file under memory/"), baseHash: z.string() },
    (file, context) => edit(context, file, (files) => rm(files.pathOf(file.name))),
  ),
};

async function edit(
  context: PluginContext,
  { agentId, name, baseHash }: { agentId?: string | undefined; name: string; baseHash: string | null },
  work: (files: DiskWorkspace) => Promise<void>,
): Promise<Version> {
  const parts = await context.agent(agentId);
  const { files } = parts;
  const author = { id: crypto.randomUUID().slice(0, 8), kind: "editor", text: name } as const;
  return inTurn(async () => {
    if ((await versionOf(files, name)).hash !== baseHash)
      throw new OpenClawError("file_changed", `${name} has changed since it was read. Read it again.`);
    const recorder = await context.find(UNDO)?.recorder(parts);
    await (recorder ? recorder.around(files.pathOf(name), author, () => work(files)) : work(files));
    return versionOf(files, name);
  });
}

async function versionOf(files: DiskWorkspace, name: string): Promise<Version> {
  const file = await files.read(name);
  if (!file) return { name, text: "", hash: null };
  if ("problem" in file) throw new OpenClawError("workspace_file", `Cannot open ${name}: ${file.problem}.`);
  return { name, text: file.text, hash: createHash("sha256").update(file.text).digest("hex") };
}
