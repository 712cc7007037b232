import { existsSync } from "node:fs";
import type { Scope, ToolCall } from "@openclaw/core";
import { isWithin } from "@openclaw/internal/disk";
import type { BuiltinOptions } from "../options.js";
import type { GrantedFolder, Wanted } from "./reach.js";
import { wantedByCommand, wantedByFileTool } from "./wanted.js";

export async function wantedByPastCalls(
  calls: readonly Pick<ToolCall, "name" | "arguments">[],
  options: BuiltinOptions,
  scope: Scope,
): Promise<Wanted> {
  const textsIn = (names: RegExp, keys: readonly string[]): string[] => [
    ...new Set(
      calls
        .filter(({ name }) => names.test(name))
        .flatMap((call) =>
          keys.map((key) => call.arguments[key]).filter((value) => typeof value === "string"),
        ),
    ),
  ];
  const pathKeys = ["path", "file_path", "filePath", "workdir"];
  const found = [
    await wantedByFileTool(textsIn(/^(read|ls)$/i, pathKeys), "read", options, scope),
    await wantedByFileTool(textsIn(/^(write|edit|exec|bash)$/i, pathKeys), "write", options, scope),
  ];
  for (const command of textsIn(/^(exec|bash)$/i, ["command"]))
    found.push(await wantedByCommand({ command }, options, scope));

  const folders = found
    .flatMap((one) => one.folders)
    .filter(({ path }) => existsSync(path) && !isWithin("/var/tmp", path));
  const covers = (outer: GrantedFolder, inner: GrantedFolder): boolean =>
    isWithin(outer.path, inner.path) && (outer.mode === "write" || inner.mode === "read");
  const fewest = folders.reduce<GrantedFolder[]>(
    (kept, next) =>
      kept.some((one) => covers(one, next)) ? kept : [...kept.filter((one) => !covers(next, one)), next],
    [],
  );
  return {
    folders: fewest,
    programs: [...new Set(found.flatMap((one) => one.programs.map(({ name }) => name)))].map((name) => ({
      name,
    })),
  };
}
