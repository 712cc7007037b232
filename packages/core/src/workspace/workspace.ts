import { tail } from "@openclaw/internal";
import type { Extension, Section } from "../extension.js";
import { isPrivate, type Origin } from "../origin.js";
import type { Scope } from "../scope.js";
import { memoryRecords } from "../storage/memory-records.js";
import type { Records } from "../storage/records.js";
import { localDay } from "../time.js";
import type { WorkspaceFile, WorkspaceFiles } from "./files.js";
import { FirstRun } from "./first-run.js";
import { fit, leftOut, type Room } from "./fit.js";

/** In the order that they reach the prompt. */
export const WORKSPACE_FILES = [
  "IDENTITY.md",
  "SOUL.md",
  "AGENTS.md",
  "TOOLS.md",
  "USER.md",
  "BOOTSTRAP.md",
] as const;
const BOOTSTRAP = "BOOTSTRAP.md";
const MEMORY_FILES = ["MEMORY.md", "memory/MEMORY.md"];
const CAPS = { file: 20_000, userFile: 4000, total: 60_000, note: 1200 };
const DAY_MS = 86_400_000;

export interface WorkspaceOptions {
  files: WorkspaceFiles;
  /** Remembers which session used BOOTSTRAP.md. In memory by default. */
  records?: Records;
  maxChars?: number | undefined;
  totalMaxChars?: number | undefined;
  /** Whether another program has already taken this workspace through its first run. */
  setUpElsewhere?(): Promise<boolean>;
}

export interface Workspace extends Extension {
  /** Lets BOOTSTRAP.md run again, in the owner's next session. */
  rearm(): Promise<void>;
}

/** Makes an agent out of the Markdown files in its workspace. */
export function workspace(options: WorkspaceOptions): Workspace {
  const { files, maxChars } = options;
  const firstRun = new FirstRun(options.records ?? memoryRecords(), options.setUpElsewhere);
  /** The BOOTSTRAP.md that each running turn was given. The model may have changed it by the end. */
  const offered = new Map<string, string>();

  async function reasonToSkip(name: string, file: WorkspaceFile, scope: Scope): Promise<string | undefined> {
    if (name !== BOOTSTRAP || !("text" in file) || !file.text.trim()) return undefined;
    if (!isOwnerTalking(scope.origin)) return "it is for the owner's own conversation";
    const reason = await firstRun.reasonToSkip(file.text, scope.sessionId);
    if (!reason) offered.set(scope.sessionId, file.text);
    return reason;
  }

  async function sections(scope: Scope): Promise<Section[]> {
    const notes = [1, 0].map((daysAgo) => noteName(scope, daysAgo));
    const names = [...WORKSPACE_FILES, ...(isOwnerTalking(scope.origin) ? [...MEMORY_FILES, ...notes] : [])];
    const contents = await Promise.all(names.map((name) => files.read(name, scope.origin)));
    const result: Section[] = [{ id: "workspace", text: preamble(files.root) }];
    let left = options.totalMaxChars ?? CAPS.total;
    for (const [index, name] of names.entries()) {
      const file = contents[index];
      if (!file) {
        const missing = leftOut(name, `${files.root}/${name}`, "missing");
        result.push(index < WORKSPACE_FILES.length ? missing : { id: name, text: "" });
        continue;
      }
      const reason = await reasonToSkip(name, file, scope);
      const cap = maxChars ?? (name === "USER.md" ? CAPS.userFile : CAPS.file);
      const room: Room =
        left < cap
          ? { chars: left, setting: "bootstrapTotalMaxChars" }
          : { chars: cap, setting: "bootstrapMaxChars" };
      const section = reason
        ? leftOut(name, file.path, "skipped", reason)
        : fit(name, notes.includes(name) ? latest(file) : file, room);
      if (!reason && section.file?.reason)
        scope.notify(`${name} was ${section.file.status}: ${section.file.reason}.`);
      left -= section.file?.chars ?? 0;
      result.push(section);
    }
    return result;
  }

  return {
    name: "workspace",
    sections,
    rearm: () => firstRun.rearm(),
    remember: (facts, scope) => files.append(noteName(scope, 0), `${facts}\n`, scope),
    async turnEnded({ status, model }, { sessionId, origin }) {
      const text = offered.get(sessionId);
      offered.delete(sessionId);
      // The offline model cannot hold the first conversation, so it leaves it for a real one.
      if (text && status === "ok" && isOwnerTalking(origin) && model?.provider !== "offline") {
        await firstRun.claim(text, sessionId);
      }
    },
  };
}

function isOwnerTalking(origin: Origin): boolean {
  return isPrivate(origin) && origin.source === "user";
}

function noteName(scope: Scope, daysAgo: number): string {
  return `memory/${localDay(scope.now().getTime() - daysAgo * DAY_MS, scope.timeZone)}.md`;
}

/** Daily notes grow at the end, and only their end is news. */
function latest(note: WorkspaceFile): WorkspaceFile {
  if (!("text" in note) || note.text.length <= CAPS.note) return note;
  return { ...note, text: `[Earlier lines are in the file.]\n${tail(note.text, CAPS.note)}` };
}

function preamble(root: string): string {
  return `You are a personal assistant. Your workspace is ${root}, and its files below define you. Each user message starts with the local time in brackets; do not repeat it.`;
}
