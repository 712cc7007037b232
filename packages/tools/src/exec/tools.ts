import { type CallContext, type Deed, defineTool, type Tool } from "@openclaw/core";
import * as z from "zod";
import type { Env } from "../options.js";
import { respell } from "../spellings.js";
import type { Shell } from "./shell.js";
import { usesCmd } from "./windows.js";

const text = z.string().optional();
const flag = z.boolean().optional();
const amount = z
  .number()
  .refine((value) => value >= 0, "Must not be negative")
  .optional();

const execShape = z.object({
  command: z.string(),
  workdir: text,
  env: z.object({}).catchall(z.string()).optional(),
  timeoutSeconds: amount,
  yieldMs: amount,
  background: flag,
  pty: flag,
});

const processShape = z.object({
  action: z.enum(["list", "poll", "log", "write", "submit", "paste", "send-keys", "kill", "clear", "remove"]),
  sessionId: text,
  timeout: amount,
  offset: amount,
  limit: amount,
  data: text,
  eof: flag,
});

/** Skills name these, so they are understood, but no request pays for describing them. */
const terminalShape = processShape.extend({
  keys: z.array(z.string()).optional(),
  hex: z.array(z.string()).optional(),
  bracketed: flag,
});

export type ExecArgs = z.infer<typeof execShape>;
export type ProcessArgs = z.infer<typeof terminalShape>;

const TRAITS = { access: "owner", acts: "commands" } as const;

export function execTools(shell: () => Promise<Shell>, env: Env): Tool[] {
  const foresee = async (args: ExecArgs | ProcessArgs, context: CallContext): Promise<Deed[]> =>
    (await shell()).foresee(args, context);
  const process = {
    ...TRAITS,
    foresee,
    name: "process",
    description:
      "Manage background commands. poll waits up to timeout ms for the exit; write sends data to stdin.",
    run: async (args: ProcessArgs, context: CallContext) => (await shell()).process(args, context),
  };
  const input = z.preprocess((raw) => respell(raw, { text: "data", literal: "data" }), terminalShape);
  return [
    defineTool({
      ...TRAITS,
      name: "exec",
      foresee,
      description: `Run a ${usesCmd(env) ? "cmd.exe" : "bash"} command in the workspace. After yieldMs (10000) it moves to the background.`,
      input: z.preprocess((raw) => respell(raw, { timeout: "timeoutSeconds", cwd: "workdir" }), execShape),
      run: async (args, context) => (await shell()).exec(args, context),
    }),
    { ...defineTool({ ...process, input: processShape }), parse: defineTool({ ...process, input }).parse },
  ];
}
