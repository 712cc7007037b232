import type { ThinkingLevel } from "@openclaw/core";
import type { Api } from "@openclaw/gateway";
import { durationMs } from "@openclaw/internal";
import { type Command, Option } from "commander";
import { AGENT_FLAG, parseNumber } from "../../action.js";

type Spec = Api["methods"]["cron.add"]["params"];

export interface JobFlags {
  name?: string;
  agent?: string;
  at?: string;
  every?: string;
  cron?: string;
  tz?: string;
  message?: string;
  systemEvent?: string;
  session?: string;
  wake?: Spec["wakeMode"];
  model?: string;
  thinking?: ThinkingLevel;
  announce?: boolean;
  deliver?: boolean;
  channel?: string;
  to?: string;
  dailyUsd?: number;
  monthlyUsd?: number;
  dailyTokens?: number;
  keepAfterRun?: boolean;
  disabled?: boolean;
}

export function withJobFlags(command: Command): Command {
  return command
    .option("--name <name>", "what to call it")
    .option(...AGENT_FLAG)
    .addOption(
      new Option("--at <time>", "once: an ISO time, or a wait such as 20m").conflicts(["every", "cron"]),
    )
    .addOption(new Option("--every <duration>", "such as 10m, 1h or 1d").conflicts("cron"))
    .option("--cron <expression>", "five fields, or six with seconds")
    .option("--tz <zone>", "the time zone of --cron or --at; the agent's by default")
    .addOption(
      new Option("-m, --message <text>", "what to ask, in a session of its own").conflicts("systemEvent"),
    )
    .option("--system-event <text>", "what to tell the main session")
    .option("--session <where>", "main, isolated or session:<key>")
    .option("--wake <when>", "now, or next-heartbeat to only leave a system event for the next turn")
    .option("--model <ref>", "use this model")
    .option("--thinking <level>", "and this thinking level")
    .option("--announce", "send the reply to a chat; the default")
    .option("--no-deliver", "send it nowhere")
    .option("--channel <name>", "that chat's channel")
    .option("--to <chat>", "that chat; your own by default")
    .option("--daily-usd <dollars>", "the job's own allowance", parseNumber)
    .option("--monthly-usd <dollars>", "likewise", parseNumber)
    .option("--daily-tokens <count>", "likewise", parseNumber)
    .option("--keep-after-run", "keep an --at job once it has run")
    .option("--disabled", "leave it paused")
    .addOption(new Option("--exact").hideHelp());
}

/** The parts of a job that the flags name. `current` fills in the rest of a part that they change only in part. */
export function specOf(flags: JobFlags, current?: Spec): Partial<Spec> {
  const { dailyUsd, monthlyUsd, dailyTokens, channel, to, model, thinking } = flags;
  const limits = given({ dailyUsd, monthlyUsd, dailyTokens });
  const asks = given({ message: flags.message, model, thinking });
  const turn =
    current?.payload.kind === "agentTurn" ? current.payload : { kind: "agentTurn" as const, message: "" };
  const redirects = flags.announce || flags.deliver === false || channel || to;
  return (
    given({
      name: flags.name,
      agentId: flags.agent,
      schedule: scheduleOf(flags, current?.schedule),
      payload: flags.systemEvent
        ? { kind: "systemEvent" as const, text: flags.systemEvent }
        : asks && { ...turn, ...asks },
      sessionTarget: flags.session,
      wakeMode: flags.wake,
      delivery: redirects
        ? {
            ...current?.delivery,
            ...given({ channel, to }),
            mode: flags.deliver === false ? ("none" as const) : ("announce" as const),
          }
        : undefined,
      allowance: limits && { ...current?.allowance, ...limits },
      deleteAfterRun: flags.keepAfterRun ? false : undefined,
      enabled: flags.disabled ? false : undefined,
    }) ?? {}
  );
}

function scheduleOf(
  { at, every, cron, tz }: JobFlags,
  current: Spec["schedule"] | undefined,
): Spec["schedule"] | undefined {
  const before = current?.kind === "cron" ? current : undefined;
  const expr = cron ?? (tz && before?.expr);
  if (expr && !at && !every) return { kind: "cron", expr, tz: tz ?? before?.tz };
  if (tz && !at) throw new Error("--tz goes with --cron or --at.");
  if (at)
    return {
      kind: "at",
      at: at.includes("-") ? at : new Date(Date.now() + durationOf(at.replace("+", ""))).toISOString(),
      tz,
    };
  return every ? { kind: "every", everyMs: durationOf(every) } : undefined;
}

function durationOf(text: string): number {
  const ms = text.includes(".") ? undefined : durationMs(text);
  if (ms === undefined) throw new Error(`"${text}" is not a duration. Write it like 20m, 1h30m or 2d.`);
  return ms;
}

/** The fields that have a value, or undefined if none has. */
function given<Fields extends object>(fields: Fields): Given<Fields> | undefined {
  const kept: Given<Fields> = {};
  for (const name in fields) {
    const value = fields[name];
    if (value !== undefined && value !== null) kept[name] = value;
  }
  return Object.keys(kept).length > 0 ? kept : undefined;
}

type Given<Fields> = { [Name in keyof Fields]?: NonNullable<Fields[Name]> };
