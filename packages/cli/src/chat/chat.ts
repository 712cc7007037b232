import { type Entry, type Target, textOf } from "@openclaw/core";
import { slashCommands } from "../commands/shared/slash-commands.js";
import type { Gateway, Result } from "../gateway.js";
import { describeEntry } from "../terminal/entries.js";
import { wording } from "../terminal/language.js";
import { LiveView } from "../terminal/live-view.js";
import { paint, reasonOf } from "../terminal/output.js";
import { attend, isInteractive } from "../terminal/questions.js";
import { complete, type Sources } from "./completer.js";
import { Keyboard } from "./keyboard.js";
import { Tray } from "./tray.js";

/** A conversation in the terminal, until its input ends. Gives the replies. */
export async function chat(
  gateway: Gateway,
  target: Target,
  options: { history: number; quiet: boolean; here: boolean },
): Promise<Result<"agent">[]> {
  const { sessionKey } = await gateway.request("sessions.follow", target);
  const earlier = await gateway.request("sessions.get", { key: sessionKey }).catch(() => undefined);
  const entries = earlier?.entries.map(({ entry }) => entry) ?? [];
  const view = new LiveView();
  const say = (text: string | undefined): void => (options.quiet ? undefined : view.line(text));
  const replies: Result<"agent">[] = [];
  const running = new Set<Promise<void>>();
  const tray = new Tray();
  let isLeaving = false;
  let lastProblem: string | undefined;

  const words = wording();
  const sources: Sources = {
    commands: async () => (await slashCommands(gateway, sessionKey)).map(({ name }) => name),
    async folder() {
      if (options.here) return ".";
      return (await gateway.request("skills.status", { agentId: sessionKey.split(":")[1] })).workspaceDir;
    },
  };
  const keyboard = new Keyboard(typedBefore(entries), interrupt, (line) => complete(line, sources));

  function interrupt(): void {
    if (running.size > 0) void gateway.request("chat.abort", { sessionKey }).catch(() => {});
    else if (!keyboard.isEmpty) keyboard.clear();
    else if (isLeaving) keyboard.close();
    else {
      // One press too many, meant for a reply that has just ended, must not end the conversation.
      isLeaving = true;
      say(paint("dim", words.notice("Press Ctrl-C again, or Ctrl-D, to leave.")));
      keyboard.showPrompt();
    }
  }

  async function exchange(message: string): Promise<void> {
    const [isAttach, path = ""] = /^\/attach(?:\s+(.*))?$/s.exec(message.trim()) ?? [];
    if (isAttach)
      return say(await tray.add(path).then(words.notice, (error: Error) => paint("red", error.message)));
    // A command would drop the files.
    const attachments = /^\/\w+(\s|$)/.test(message) ? [] : tray.take();
    try {
      const reply = await gateway.request(
        "agent",
        { sessionKey, message, attachments, idempotencyKey: crypto.randomUUID() },
        { onAccepted() {} },
      );
      const { payloads, meta } = reply.result;
      replies.push(reply);
      for (const notice of meta.notices)
        if (!view.notices.has(notice)) say(paint("yellow", `! ${words.notice(notice)}`));
      // A slash command's answer comes from no model, and so was not streamed.
      if (!meta.agentMeta.model) say(payloads[0] && words.reply(payloads[0].text));
      for (const file of meta.files ?? []) say(`File: ${file}`);
      // Messages that shared a turn share its ending.
      if (reply.error && reply.error.message !== lastProblem)
        say(paint(meta.aborted ? "dim" : "red", words.error(reply.error.code, reply.error.message)));
      lastProblem = reply.error?.message;
    } catch (error) {
      tray.putBack(attachments);
      const problem = words.error(reasonOf(error), (error as Error).message);
      say(paint("red", `${problem} ${words.notice("The message was not sent; press ↑ to get it back.")}`));
    }
  }

  function send(message: string): void {
    isLeaving = false;
    lastProblem = undefined;
    const sending = exchange(message).finally(() => running.delete(sending));
    running.add(sending);
  }

  if (!options.quiet) {
    gateway.on("session.event", (event) => {
      // A turn can also start without us, when a background command ends.
      if (running.size === 0 && event.type === "entry" && event.entry.type === "user") say("");
      view.show(event);
      if (running.size === 0 && event.type === "result") keyboard.showPrompt();
    });
  }
  if (isInteractive()) {
    say(
      paint(
        "dim",
        `${sessionKey} · ${words.notice("/help for commands · /attach <path> · Tab completes · Ctrl-C stops a reply · Ctrl-D leaves")}`,
      ),
    );
    for (const entry of recent(entries, options.history)) say(describeEntry(entry, { streamed: false }));
    await attend(gateway, sessionKey, (prompt, signal) => keyboard.read(prompt, signal));
    keyboard.onUnasked = (line) => {
      if (line.trim()) say(`${paint("cyan", "›")} ${line}`);
      if (line.trim()) send(line);
      return true;
    };
  }

  for (;;) {
    const line = await keyboard.read(`${paint("cyan", "›")} `);
    if (line === undefined || /^\/(exit|quit)$/.test(line.trim())) break;
    if (line.trim()) send(line);
    while (running.size > 0) await Promise.all(running);
  }
  keyboard.close();
  if (isInteractive()) say("");
  return replies;
}

/** What ↑ brings back, newest first. It comes from the session, so no second copy is kept anywhere. */
function typedBefore(entries: Entry[]): string[] {
  return entries
    .flatMap((entry) =>
      entry.type === "user" ? textOf(entry.content.filter((block) => !("attachment" in block))) : [],
    )
    .filter((text) => text && !text.includes("\n"))
    .reverse();
}

function recent(entries: Entry[], count: number): Entry[] {
  const said = entries.filter(
    (entry) => (entry.type === "user" || entry.type === "assistant") && textOf(entry.content),
  );
  return count > 0 ? said.slice(-count) : [];
}
