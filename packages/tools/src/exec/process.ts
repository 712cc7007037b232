import { type CallContext, OpenClawError } from "@openclaw/core";
import type { Background } from "./background.js";
import type { ProcessArgs } from "./tools.js";

const MAX_POLL_MS = 120_000;

const KEYS = new Map(
  Object.entries({
    ...{ enter: "\r", return: "\r", tab: "\t", space: " ", escape: "\x1b", esc: "\x1b", backspace: "\x7f" },
    ...{ up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D" },
  }),
);

export async function manage(
  background: Background,
  args: ProcessArgs,
  context: CallContext,
): Promise<string> {
  const { action, sessionId: id = "" } = args;
  if (action === "list") {
    const lines = background.list(context).map(([name, task]) => {
      return `${name} ${task.state}, ${Math.round((Date.now() - task.startedAt) / 1000)}s: ${task.command}`;
    });
    return lines.join("\n") || "No background commands.";
  }

  const task = background.get(id, context);
  switch (action) {
    case "poll":
      await task.wait(Math.min(args.timeout ?? 0, MAX_POLL_MS), context.signal);
      return task.report();
    case "log":
      return task.output.lines(args.offset, args.limit || 200) || "(no output)";
    case "kill":
      await task.stop("was killed");
      return task.report();
    case "clear":
    case "remove":
      if (action === "clear" && !task.exit)
        throw new OpenClawError("process_running", `${id} is still running.`);
      await task.stop("was killed");
      background.forget(id);
      return `Removed ${id}.`;
    default: {
      const data = inputOf(args);
      task.running.write(data, args.eof ?? false);
      return `Wrote ${Buffer.byteLength(data)} bytes to ${id}.`;
    }
  }
}

export function inputOf({ action, data = "", keys = [], hex = [], bracketed }: ProcessArgs): string {
  if (action === "submit") return `${data}\n`;
  if (action === "paste" && bracketed) return `\x1b[200~${data}\x1b[201~`;
  return data + keys.map(keystroke).join("") + Buffer.from(hex.join(""), "hex").toString();
}

function keystroke(key: string): string {
  const letter = /^(?:c|ctrl)[-+]([a-z])$/i.exec(key)?.[1];
  return letter ? String.fromCharCode(letter.charCodeAt(0) & 0x1f) : (KEYS.get(key.toLowerCase()) ?? key);
}
