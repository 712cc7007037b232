import { ALLOW, type Extension, type Origin, type Tool } from "@openclaw/core";
import { selectedBy, toolFilter } from "./access/tool-filter.js";
import { Background } from "./exec/background.js";
import { maskFor } from "./exec/secrets.js";
import type { Shell } from "./exec/shell.js";
import { type ExecArgs, execTools } from "./exec/tools.js";
import { fileTools } from "./files/tools.js";
import type { BuiltinOptions } from "./options.js";
import { webTools } from "./web/tools.js";

const backgrounds = new WeakMap<Extension, Background>();

/** One agent's file, command and web tools, and the policy over them. Creating it touches nothing. */
export function builtinTools({ previous, ...given }: BuiltinOptions): Extension {
  const background = (previous && backgrounds.get(previous)) ?? new Background();
  const options: BuiltinOptions = {
    ...given,
    async aroundChange(path, context, change) {
      await background.stopThoseKeptFrom(path);
      return given.aroundChange?.(path, context, change) ?? change();
    },
  };
  const { global, agent, sandbox } = options.config;
  let loading: Promise<Shell> | undefined;
  let made: Tool[] | undefined;

  function shell(): Promise<Shell> {
    loading ??= import("./exec/shell.js").then(({ Shell }) => new Shell(options, background));
    return loading;
  }

  function tools(): Tool[] {
    made ??= [...fileTools(options), ...execTools(shell, options.env), ...webTools(options)];
    return made;
  }

  function permits(tool: Pick<Tool, "name" | "groups">, origin: Origin): boolean {
    const { name } = tool;
    if (origin.sender === "guest" && tools().some((own) => own.name === name)) return false;
    if (
      name === "apply_patch" &&
      [global, agent].some((scope) => scope?.exec?.applyPatch?.enabled === false)
    ) {
      return false;
    }
    const narrowed = origin.source === "subagent" ? [global?.subagents?.tools, agent?.subagents?.tools] : [];
    return configured(name, tool) && selectedBy(narrowed)(name, tool);
  }
  const configured = toolFilter(global, agent, sandbox);

  const extension: Extension = {
    name: "tools",
    tools: ({ origin }) => tools().filter((tool) => permits(tool, origin)),
    // A session's tool list is frozen, while its senders and the config change, so each call is checked too.
    async policy(call, context) {
      const { name, args } = call;
      if (!permits(call, context.origin)) {
        const reason =
          context.origin.sender === "guest" ? "is only for the owner" : "is turned off in the config";
        return { kind: "deny", reason: `The tool ${name} ${reason}.` };
      }
      const own = tools().find((tool) => tool.name === name);
      if (!own || name === "process" || name.startsWith("web_")) return ALLOW;
      const { judgeFiles, judgeExec } = await import("./approval/index.js");
      return name === "exec"
        ? judgeExec(args as ExecArgs, await shell(), options, context)
        : judgeFiles({ ...own, args }, options, context);
    },
    ...(options.containment && {
      async intercept(_, context, run) {
        const result = await run();
        const mask = await maskFor(options, context);
        return {
          ...result,
          content: result.content.map((block) =>
            block.type === "text" ? { ...block, text: mask(block.text) } : block,
          ),
        };
      },
    }),
    stop: async () => (await loading)?.stop(),
  };
  backgrounds.set(extension, background);
  return extension;
}
