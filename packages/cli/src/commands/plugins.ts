import { resolve } from "node:path";
import type { Command } from "commander";
import { action, type Output, tolerate, withDefault } from "../action.js";
import type { Result } from "../gateway.js";
import { note } from "../terminal/output.js";
import { confirm } from "../terminal/questions.js";
import { clip, table } from "../terminal/table.js";

type Report = Result<"plugins.inspect">;

const RIGHTS =
  "A plugin runs with all of the owner's rights, outside the sandbox. It can read your files and keys, and use the network.";

export function define(plugins: Command): void {
  const add = (usage: string, summary: string): Command => plugins.command(usage).description(summary);

  withDefault(plugins, "list", "List the plugins, and what is wrong with any", (list) =>
    action<{ enabled?: boolean }>(
      tolerate(list.option("--enabled", "only those that are on"), "--verbose"),
      "plugins list",
      async ({ gateway, flags }) => {
        const all = (await gateway.request("plugins.list", {})).plugins;
        const shown = all.filter(({ status }) => !flags.enabled || status !== "disabled");
        return { json: { plugins: shown }, text: listText(shown) };
      },
    ),
  );

  action(
    tolerate(add("inspect <id>", "Show what one plugin adds, and what it lacks").alias("info"), "--runtime"),
    "plugins inspect notes",
    async ({ gateway, args: [id = ""] }) => outputOf(await gateway.request("plugins.inspect", { id })),
  );

  action<{ yes?: boolean; force?: boolean; link?: boolean }>(
    tolerate(add("install <source>", "Install from a folder, an archive, a git URL or npm"), "--pin")
      .option("-y, --yes", "accept that it gets your rights")
      .option("--force", "replace the installed version")
      .option("-l, --link", "load a folder from where it is"),
    "plugins install ./notes",
    async ({ gateway, args: [source = ""], flags: { yes, force, link } }) => {
      note(RIGHTS);
      if (!yes) await confirm(`Install ${source}?`, "--yes");
      const report = await gateway.request("plugins.install", { source, cwd: process.cwd(), force, link });
      return outputOf(report, `Installed ${report.id}.`);
    },
  );

  action(
    tolerate(add("uninstall <id>", "Remove a plugin. Its settings stay in the config"), "--force", "--yes"),
    "plugins uninstall notes",
    async ({ gateway, args: [id = ""] }) => {
      const removed = await gateway.request("plugins.uninstall", { id });
      return { json: removed, text: `${removed.deleted ? "Removed" : "No longer loading"} ${removed.path}` };
    },
  );

  action(
    add("enable <id>", "Turn a plugin on, or load it afresh"),
    "plugins enable notes",
    async ({ gateway, args: [id = ""] }) => {
      note(RIGHTS);
      return outputOf(await gateway.request("plugins.enable", { id }));
    },
  );

  action(
    add("disable <id>", "Turn a plugin off"),
    "plugins disable notes",
    async ({ gateway, args: [id = ""] }) => outputOf(await gateway.request("plugins.disable", { id })),
  );

  action<{ dir?: string }>(
    add("new <id>", "Start a plugin in a new folder").option("--dir <dir>", "make its folder here"),
    "plugins new notes",
    async ({ gateway, args: [id = ""], flags }) => {
      const made = await gateway.request("plugins.new", { id, dir: resolve(flags.dir ?? ".") });
      return {
        json: made,
        text: `Created ${made.path}\nNext: edit index.ts, then run \`openclaw plugins install --link ${made.path}\`.`,
      };
    },
  );
}

function listText(reports: readonly Report[]): string {
  if (reports.length === 0) return "There are no plugins. `openclaw plugins install` adds one.";
  const rows = reports.map(({ id, version, status, tools }) => [
    id,
    version,
    status,
    clip(tools.join(", "), 60),
  ]);
  const problems = reports.flatMap(({ id, problems }) => problems.map((problem) => `${id}: ${problem}`));
  return [table(["Plugin", "Version", "Status", "Tools"], rows), ...problems].join("\n");
}

function outputOf(report: Report, heading?: string): Output {
  const { id, version, status, description, path, tools, commands, hooks, services, methods, routes } =
    report;
  const parts = {
    Tools: tools,
    Commands: commands,
    Hooks: hooks,
    Services: services,
    Methods: methods,
    Routes: routes,
  };
  const lines = [
    heading,
    `${id}${version ? ` ${version}` : ""}: ${status}`,
    description,
    path,
    ...Object.entries(parts).map(([label, names]) => names.length > 0 && `${label}: ${names.join(", ")}`),
    ...report.problems,
  ];
  return { json: report, text: lines.filter(Boolean).join("\n") };
}
