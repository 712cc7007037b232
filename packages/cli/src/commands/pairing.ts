import { type Command, Option } from "commander";
import { action } from "../action.js";
import { table } from "../terminal/table.js";

const CHANNEL_FLAG = ["--channel <name>", "which chat app"] as const;

export function define(pairing: Command): void {
  const list = pairing
    .command("list [channel]", { isDefault: true })
    .description("List who is waiting to be let in, and who is in")
    .option(...CHANNEL_FLAG);
  action<{ channel?: string }>(list, "pairing list telegram", async ({ gateway, args, flags }) => {
    const result = await gateway.request("pairing.list", { channel: args[0] ?? flags.channel });
    const rows = [
      ...result.requests.map(({ id, name, accountId, code }) => [
        id,
        name,
        accountId,
        `waiting with ${code}`,
      ]),
      ...result.paired.map(({ id, name, accountId, role }) => [id, name, accountId, role]),
    ];
    const text =
      rows.length > 0 ? table(["Id", "Name", "Account", "State"], rows) : "Nobody is waiting or paired.";
    return { json: result, text };
  });

  const approve = pairing
    .command("approve <channel-or-code> [code]")
    .description("Let a sender in. The first becomes the owner, and later ones are guests")
    .option(...CHANNEL_FLAG)
    .option("--owner", "give them your tools and memory")
    .addOption(new Option("--guest", "let them only chat").conflicts("owner"))
    .addOption(new Option("--notify").hideHelp());
  action<{ channel?: string; owner?: boolean; guest?: boolean }>(
    approve,
    "pairing approve telegram K7QM2XPA",
    async ({ gateway, args, flags }) => {
      const paired = await gateway.request("pairing.approve", {
        channel: args.at(-2) ?? flags.channel,
        code: args.at(-1) ?? "",
        role: flags.owner ? "owner" : flags.guest ? "guest" : undefined,
      });
      const undo = `\`openclaw pairing revoke ${paired.id}\``;
      const meaning =
        paired.role === "owner"
          ? `an owner, with your tools and memory.\nIf that is not you, run ${undo}.`
          : `a guest, with no tools and no memory.\nIf that is you, run ${undo} and pair again with --owner.`;
      return { json: paired, text: `${paired.name} (${paired.id}) is now ${meaning}` };
    },
  );

  const revoke = pairing
    .command("revoke <id>")
    .description("Shut a paired sender out again")
    .option(...CHANNEL_FLAG);
  action<{ channel?: string }>(
    revoke,
    "pairing revoke 123456789",
    async ({ gateway, args: [id = ""], flags }) => ({
      json: await gateway.request("pairing.revoke", { channel: flags.channel, id }),
      text: `${id} is no longer paired.`,
    }),
  );
}
