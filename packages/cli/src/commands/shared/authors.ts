import type { Result } from "../../gateway.js";
import { clip } from "../../terminal/table.js";

type Author = Pick<Result<"changes.list">["sets"][number], "kind" | "text">;

const DEEDS: Record<Author["kind"], string> = {
  turn: "the agent, asked",
  summary: "the agent, saving facts before a summary",
  editor: "you, on the web page:",
  undo: "an undo of",
  restore: "you, restoring",
  apply: "an applied rehearsal of",
  crash: "a command cut off by a crash, or anyone since:",
};

export function describeAuthor({ kind, text }: Author): string {
  return `${DEEDS[kind]}${text && ` "${clip(text, 40)}"`}`;
}
