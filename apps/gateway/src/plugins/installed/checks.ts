import { join } from "node:path";
import { valueAt } from "@openclaw/internal";
import type { Check, Finding } from "../../plugin.js";
import type { Context } from "./config.js";
import { pluginsIn } from "./discover.js";
import { pluginsFor } from "./registry.js";
import { type Report, reportOf, reportsOf } from "./report.js";

export const checks: Check<Context>[] = [
  { area: "plugins", run: async (_, context) => findingsOf(context, await reportsOf(context)) },
];

export async function notesFor(context: Context, from: string): Promise<string[]> {
  const loaded = await context.config.current().catch(() => undefined);
  const reports = loaded ? (await pluginsFor(context, loaded)).map(reportOf) : [];
  const left = pluginsIn(join(from, "extensions")).filter(({ id }) => !reports.some((one) => one.id === id));
  return [
    ...(loaded ? await findingsOf(context, reports) : []).map(({ message }) => message),
    ...left.map(
      ({ id, path }) =>
        `The plugin ${id} is not carried over. \`openclaw plugins install ${path}\` does that.`,
    ),
  ];
}

async function findingsOf(context: Context, reports: readonly Report[]): Promise<Finding[]> {
  const { entries = {} } = (await context.settings()).plugins ?? {};
  const absent = Object.entries(entries).filter(
    ([id]) => !reports.some((one) => one.id === id) && !isBuiltIn(context, id),
  );
  return [
    ...reports.flatMap(({ id, status, problems }) =>
      problems.map(
        (problem): Finding => ({
          level:
            status === "error"
              ? "error"
              : status === "partial" || problem.includes("plugins enable")
                ? "warning"
                : "note",
          message: `The plugin ${id} ${status === "error" ? "has an error" : `is ${status}`}. ${problem}`,
        }),
      ),
    ),
    ...absent.map(
      ([id, { enabled }]): Finding => ({
        level: enabled === false ? "note" : "warning",
        message: `plugins.entries.${id} is ignored. No such plugin is installed, and those that ship inside OpenClaw do not run here.`,
        advice: "The usual providers and Telegram are built in. `openclaw plugins install` adds a plugin.",
      }),
    ),
  ];
}

/** A built-in feature may keep its settings where OpenClaw's plugin for it has them. */
function isBuiltIn({ config }: Context, id: string): boolean {
  const entries = config.schema.whole.shape.plugins.unwrap().shape.entries.unwrap();
  return valueAt(entries.shape, [id]) !== undefined;
}
