import type { Command } from "commander";
import { action } from "../action.js";
import { paint } from "../terminal/output.js";
import { table } from "../terminal/table.js";
import { type TargetFlags, targetOf, withTargetFlags } from "./shared/target.js";

export function define(command: Command): void {
  withTargetFlags(command).option("--sizes", "show the sizes alone, without the text");
  action<TargetFlags & { sizes?: boolean }>(
    command,
    "prompt --session-key main",
    async ({ gateway, flags }) => {
      const prompt = await gateway.request("prompt.get", targetOf(flags));
      const { system, update, files, tools, sizes } = prompt;
      const heading = (title: string): string => paint("bold", `── ${title} ──`);
      const rows = [
        ...files.map(({ name, status, chars, tokens, reason }) => [name, status, chars, tokens, reason]),
        ["Whole system prompt", "", sizes.system.chars, sizes.system.tokens],
        ["Tools", "", sizes.tools.chars, sizes.tools.tokens, tools.join(" ")],
      ];
      const texts = [
        heading("System prompt"),
        system,
        ...(update ? ["", heading("Sent before the next message"), update] : []),
        "",
      ];
      return {
        json: prompt,
        text: [...(flags.sizes ? [] : texts), table(["Part", "Status", "Chars", "Tokens", ""], rows)].join(
          "\n",
        ),
      };
    },
  );
}
