import type { Command } from "commander";
import { action } from "../action.js";
import { warnOfIgnoredKeys } from "./shared/config-warnings.js";
import { HERE_FLAG, placed } from "./shared/here.js";
import { type TargetFlags, targetOf, withTargetFlags } from "./shared/target.js";

export function define(command: Command): void {
  withTargetFlags(command)
    .option(...HERE_FLAG)
    .option("--history <count>", "how many earlier messages to show", "6");
  action<TargetFlags & { history: string; here?: boolean }>(
    command,
    "chat --agent work",
    async ({ gateway, flags }) => {
      await warnOfIgnoredKeys(gateway);
      const { chat } = await import("../chat/chat.js");
      const replies = await chat(gateway, targetOf(await placed(gateway, flags)), {
        history: Number(flags.history) || 0,
        here: flags.here === true,
        quiet: flags.json === true,
      });
      return {
        json: { replies },
        text: "",
        failed: !process.stdin.isTTY && replies.some(({ error }) => error),
      };
    },
  );
}
