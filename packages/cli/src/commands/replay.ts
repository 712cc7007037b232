import { formatCost } from "@openclaw/core";
import { type Command, Option } from "commander";
import { action, parseNumber } from "../action.js";
import type { Result } from "../gateway.js";
import { sideBySide } from "../terminal/columns.js";
import { note, paint } from "../terminal/output.js";
import { confirm } from "../terminal/questions.js";
import { clip } from "../terminal/table.js";
import { interruptible } from "./shared/interrupt.js";
import { type TargetFlags, targetOf, withTargetFlags } from "./shared/target.js";

type Turn = Result<"replay.run">["turns"][number];

interface Flags extends TargetFlags {
  last?: number;
  turn?: string;
  checks?: true | string[];
  model?: string;
  yes?: boolean;
}

interface SaveFlags extends TargetFlags {
  turn?: string;
  context?: number;
  calls?: string[];
  neverCalls?: string[];
  contains?: string[];
  lacks?: string[];
  language?: string;
}

export function define(replay: Command): void {
  withTargetFlags(replay)
    .option("--last <count>", "how many of the latest turns; 20 by default", parseNumber)
    .option("--turn <id>", "just this turn")
    .addOption(
      new Option("--checks [names...]", "run the workspace's checks instead; fails if one does").conflicts([
        "last",
        "turn",
      ]),
    )
    .option("--model <ref>", "use this model")
    .option("-y, --yes", "do not ask before spending");
  action<Flags>(replay, "replay --last 5", async ({ gateway, flags }) => {
    const { last, turn: turnId, model, checks } = flags;
    const selection = { ...targetOf(flags), last, turnId, model, checks: checks === true ? [] : checks };
    const { summary } = await gateway.request("replay.estimate", selection);
    if (flags.yes) note(summary);
    else await confirm(summary, "--yes");
    const json = await interruptible(gateway.request("replay.run", selection), () =>
      gateway.request("replay.stop", {}),
    );
    const { turns, usage, stopped } = json;
    const marked = turns.filter(({ changed, failures }) => (failures ? failures.length > 0 : changed)).length;
    const total = `${marked} of ${turns.length} ${checks ? "checks failed" : "turns changed"}. Cost: ${formatCost(usage)}.`;
    return {
      json,
      text: [...turns.map(describe), total, ...(stopped ? [paint("yellow", `! ${stopped}`)] : [])].join("\n"),
      failed: stopped !== undefined || turns.some(({ error, failures }) => error || failures?.length),
    };
  });

  const save = withTargetFlags(
    replay.command("save <name>").description("Save a turn as a check in the workspace"),
  )
    .option("--turn <id>", "which turn; the last by default")
    .option("--context <count>", "also save this many exchanges before it", parseNumber)
    .option("--calls <tools...>", "expect it to call these")
    .option("--never-calls <tools...>", "and never these")
    .option("--contains <texts...>", "expect these in the reply")
    .option("--lacks <texts...>", "and not these")
    .option("--language <code>", "expect a reply in ko, en, ja or zh");
  action<SaveFlags>(
    save,
    "replay save greeting --language ko --never-calls exec",
    async ({ gateway, args: [name = ""], flags }) => {
      const { turn: turnId, context, calls, neverCalls, contains, lacks, language } = flags;
      const expect = { calls, neverCalls, contains, lacks, language };
      const json = await gateway.request("replay.save", {
        ...targetOf(flags),
        name,
        turnId,
        context,
        expect,
      });
      return {
        json,
        text: `Saved ${json.path}\nIt holds the turn's messages and tool results, so read it before you commit it.`,
      };
    },
  );
}

function describe(turn: Turn): string {
  const { id, input, changed, failures, divergences, error } = turn;
  const isMarked = failures ? failures.length > 0 : changed || error !== undefined;
  const [good, bad] = failures ? ["passed ", "FAILED "] : ["same   ", error ? "error  " : "changed"];
  const head = `${isMarked ? paint(failures ? "red" : "yellow", bad) : paint("green", good)} ${paint("dim", id)} ${clip(input, 60)}`;
  if (!isMarked) return head;
  const problems = [
    ...(failures ?? (error ? [error] : [])),
    ...divergences.map(
      ({ tool, args }) => `not in the recording, so not answered: ${tool} ${clip(JSON.stringify(args), 80)}`,
    ),
  ];
  const lines = [
    head,
    sideBySide(side(turn, "before"), side(turn, "after")),
    ...problems.map((text) => paint("yellow", `  ! ${text}`)),
  ];
  return `${lines.join("\n")}\n`;
}

function side(turn: Turn, which: "before" | "after"): string[] {
  const model = turn.model[which];
  return [
    model ? `${which}: ${model}, ${formatCost(turn.usage[which])}` : which,
    ...turn.calls[which].map(({ tool, args }) => `● ${tool} ${clip(JSON.stringify(args), 200)}`),
    ...turn[which].split("\n"),
  ];
}
