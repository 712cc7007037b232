import { formatCost, totalTokens } from "@openclaw/core";
import { type Command, Option } from "commander";
import { AGENT_FLAG, action, type Output } from "../action.js";
import type { Result } from "../gateway.js";
import { paintChanges } from "../terminal/diff.js";
import { note, paint } from "../terminal/output.js";
import { ago, clip, table } from "../terminal/table.js";
import { interruptible } from "./shared/interrupt.js";
import { type MessageFlags, messageOf, withMessageFlags } from "./shared/message.js";
import { type TargetFlags, targetOf, withTargetFlags } from "./shared/target.js";

export function define(rehearse: Command): void {
  withTargetFlags(withMessageFlags(rehearse))
    .addOption(new Option("--job <id>", "rehearse a scheduled job").conflicts(["message", "messageFile"]))
    .option("--model <ref>", "use this model");
  action<TargetFlags & MessageFlags & { job?: string; model?: string }>(
    rehearse,
    'rehearse -m "메모를 주제별로 정리해 줘"',
    async ({ gateway, flags }) => {
      const { job, model } = flags;
      const message = job === undefined ? await messageOf(flags) : "";
      if (process.stderr.isTTY) note(paint("dim", "Rehearsing…"));
      const running =
        job === undefined
          ? gateway.request("rehearsals.run", { ...targetOf(flags), message, model })
          : gateway.request("rehearsals.job", { id: job, model });
      return describe(await interruptible(running, () => gateway.request("rehearsals.stop", {})));
    },
  );

  const sub = (usage: string, summary: string): Command =>
    rehearse
      .command(usage)
      .description(summary)
      .option(...AGENT_FLAG);
  type Flags = { agent?: string };

  action<Flags>(
    sub("apply <id>", "Write a rehearsal's changes; held actions stay unrun"),
    "rehearse apply 3f9a1c2e",
    async ({ gateway, args: [id = ""], flags }) => {
      const { text, ...json } = await gateway.request("rehearsals.apply", { agentId: flags.agent, id });
      return { json, text };
    },
  );

  action<Flags>(
    sub("discard <id>", "Forget a rehearsal"),
    "rehearse discard 3f9a1c2e",
    async ({ gateway, args: [id = ""], flags }) => ({
      json: await gateway.request("rehearsals.discard", { agentId: flags.agent, id }),
      text: "Discarded.",
    }),
  );

  action<Flags>(
    sub("show <id>", "Show a rehearsal again"),
    "rehearse show 3f9a1c2e",
    async ({ gateway, args: [id = ""], flags }) =>
      describe(await gateway.request("rehearsals.get", { agentId: flags.agent, id })),
  );

  action<Flags>(
    sub("list", "List the rehearsals that are waiting"),
    "rehearse list",
    async ({ gateway, flags }) => {
      const json = await gateway.request("rehearsals.list", { agentId: flags.agent });
      const rows = json.rehearsals.map(({ id, time, input, files, held }) => [
        id,
        ago(Date.now() - time),
        clip(input, 50),
        files,
        held.length,
      ]);
      return {
        json,
        text:
          rows.length > 0
            ? table(["Id", "When", "Message", "Files", "Held"], rows)
            : "No rehearsal is waiting.",
      };
    },
  );
}

function describe(rehearsal: Result<"rehearsals.get">): Output {
  const { id, reply, error, changes, held, usage } = rehearsal;
  const tokens = totalTokens(usage).toLocaleString("en-US");
  const next = [changes.length > 0 && `  openclaw rehearse apply ${id}`, `  openclaw rehearse discard ${id}`];
  const parts = [
    reply,
    error && paint("red", error),
    paintChanges(changes) || "No file would change.",
    held
      .map(
        ({ tool, args, reason }) =>
          `${paint("yellow", `Held, because ${reason}:`)}\n  ${tool} ${JSON.stringify(args)}`,
      )
      .join("\n"),
    [paint("dim", `Nothing has changed yet. Cost: ${formatCost(usage)} (${tokens} tokens).`), ...next]
      .filter(Boolean)
      .join("\n"),
  ];
  return { json: rehearsal, text: parts.filter(Boolean).join("\n\n"), failed: error !== undefined };
}
