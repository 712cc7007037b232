import type { FileReport, Section } from "../extension.js";
import { estimateTokens } from "../model/tokens.js";
import type { WorkspaceFile } from "./files.js";

/** With less room than this, a file's marker would be longer than what is kept of it. */
const SMALLEST_SHARE = 64;
const HEAD_SHARE = 0.75;

export interface Room {
  chars: number;
  /** The config key that would give more. */
  setting: string;
}

export function leftOut(name: string, path: string, status: FileReport["status"], reason?: string): Section {
  return { id: name, text: "", file: { name, path, chars: 0, tokens: 0, status, ...(reason && { reason }) } };
}

/** A file as a section of the prompt. Whatever has to be cut or refused, the model is told. */
export function fit(name: string, file: WorkspaceFile, room: Room): Section {
  const { path } = file;
  const skipped = (reason: string): Section => ({
    ...leftOut(name, path, "skipped", reason),
    text: `## ${name}\n[Not loaded: ${reason}]`,
  });
  if ("problem" in file) return skipped(file.problem);
  const text = file.text.trim();
  if (!text) return leftOut(name, path, "empty");
  if (text.length <= room.chars) return loaded(name, path, text, { chars: text.length, status: "loaded" });
  if (room.chars < SMALLEST_SHARE) {
    return skipped(
      `no room is left for its ${text.length} characters; raise agents.defaults.${room.setting}`,
    );
  }

  const characters = new Intl.Segmenter().segment(text);
  const headEnd = characters.containing(Math.floor(room.chars * HEAD_SHARE))?.index ?? 0;
  const beforeTail = characters.containing(text.length - (room.chars - headEnd) - 1);
  const tailStart = beforeTail ? beforeTail.index + beforeTail.segment.length : text.length;
  const cut = `${tailStart - headEnd} of its ${text.length} characters were cut`;
  const kept = `${text.slice(0, headEnd)}\n[${name} is too long: ${cut} here. Read the file for the rest.]\n${text.slice(tailStart)}`;
  const reason = `${cut}; shorten it or raise agents.defaults.${room.setting}`;
  return loaded(name, path, kept, {
    chars: text.length - (tailStart - headEnd),
    status: "truncated",
    reason,
  });
}

function loaded(
  name: string,
  path: string,
  text: string,
  report: Pick<FileReport, "chars" | "status" | "reason">,
): Section {
  return {
    id: name,
    text: `## ${name}\n${text}`,
    file: { name, path, tokens: estimateTokens(text), ...report },
  };
}
