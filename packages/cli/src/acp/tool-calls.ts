import { isAbsolute, resolve } from "node:path";
import type { ToolCall as Shown, ToolCallContent, ToolKind } from "@agentclientprotocol/sdk";
import type { ToolCall } from "@openclaw/core";
import { head, recordOf, shorten } from "@openclaw/internal";
import { isWithin, readTextFile, realPath } from "@openclaw/internal/disk";

const RESULT_CHARS = 20_000;

const KINDS: Record<string, ToolKind> = {
  read: "read",
  ls: "read",
  memory_get: "read",
  write: "edit",
  edit: "edit",
  apply_patch: "edit",
  exec: "execute",
  process: "execute",
  memory_search: "search",
  web_search: "search",
  web_fetch: "fetch",
  browser: "fetch",
};

export function textBlock(text: string): ToolCallContent {
  return { type: "content", content: { type: "text", text: shorten(text, RESULT_CHARS) } };
}

/** `cwd` is empty if the session has no folder. Only a call that has yet to run can be compared with the disk. */
export function shownCall({ id, name, arguments: args }: ToolCall, cwd: string, isLive: boolean): Shown {
  const named = firstText(args.path, args.file_path, args.filePath);
  const placed = (file: string): string => (cwd ? resolve(cwd, file) : file);
  const path = named && placed(named);
  const subject = firstText(args.command, named, args.url, args.targetUrl, args.query, args.action) ?? "";
  const diff = (file: string, oldText: string | null, newText: string): ToolCallContent => ({
    type: "diff",
    path: file,
    oldText,
    newText,
  });
  let content: ToolCallContent[] = [];
  if (name === "write" && path) {
    const old = isLive && cwd && isWithin(realPath(cwd), realPath(path)) ? readTextFile(path) : undefined;
    content = [diff(path, old && "text" in old ? old.text : null, firstText(args.content) ?? "")];
  } else if (name === "edit" && path) {
    content = (Array.isArray(args.edits) ? args.edits.map(recordOf) : [args]).map((edit) =>
      diff(
        path,
        firstText(edit.oldText, edit.old_string, edit.old_text) ?? "",
        firstText(edit.newText, edit.new_string, edit.new_text) ?? "",
      ),
    );
  } else if (name === "apply_patch") {
    const [, ...sections] = (firstText(args.input, args.patch) ?? "").split(
      /^\*\*\* (?=(?:Add|Update|Delete) File: )/m,
    );
    content = sections.map((section) => {
      const [title = "", ...lines] = section.split(/\r?\n/);
      const side = (mark: string): string =>
        lines.flatMap((line) => (line[0] === " " || line[0] === mark ? `${line.slice(1)}\n` : [])).join("");
      return diff(
        placed(title.replace(/^\w+ File: /, "").trim()),
        title.startsWith("Add") ? null : side("-"),
        side("+"),
      );
    });
  }
  return {
    toolCallId: id,
    title: head(`${name} ${subject}`.trim(), 200),
    kind: Object.hasOwn(KINDS, name) ? KINDS[name] : "other",
    status: "pending",
    rawInput: args,
    locations: path && isAbsolute(path) ? [{ path }] : [],
    content,
  };
}

function firstText(...values: unknown[]): string | undefined {
  return values.find((value) => typeof value === "string");
}
