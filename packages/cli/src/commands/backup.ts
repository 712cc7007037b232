import { resolve } from "node:path";
import { counted } from "@openclaw/internal";
import type { Command } from "commander";
import { action, type Output } from "../action.js";
import type { Result } from "../gateway.js";
import { absolute } from "./setup.js";

export function define(backup: Command): void {
  const create = backup
    .command("create [path]")
    .description("Write the state directory to one archive, also while the gateway runs")
    .option("-o, --output <path>", "the file, or a folder for it; the current folder by default")
    .option("--include-secrets", "keep keys and tokens in it");
  action<{ output?: string; includeSecrets?: boolean }>(
    create,
    "backup create --output ~/backups/",
    async ({ gateway, args: [path], flags: { output = path ?? ".", includeSecrets } }) => {
      const result = await gateway.request("backup.create", {
        // A closing slash says that it is a folder, even one that does not exist yet.
        output: resolve(output) + (output.endsWith("/") ? "/" : ""),
        includeSecrets,
      });
      const secrets = includeSecrets
        ? "It holds your secrets, unencrypted."
        : "--include-secrets keeps secrets in.";
      return describe(result, `Wrote ${result.path}, with ${counted(result.files, "file")}. ${secrets}`);
    },
  );

  const verify = backup.command("verify <archive>").description("Check every file in an archive");
  action(verify, "backup verify openclaw-backup.tar.gz", async ({ gateway, args: [path = ""] }) => {
    const result = await gateway.request("backup.verify", { path: resolve(path) });
    return describe(
      result,
      `Checked ${counted(result.files, "file")}. All is as it was saved at ${result.createdAt}.`,
    );
  });

  const restore = backup
    .command("restore <archive>")
    .description("Check an archive and unpack it as the state directory")
    .option("--target <dir>", "unpack it here instead")
    .option("--force", "move what is there aside");
  action<{ target?: string; force?: boolean }>(
    restore,
    "backup restore openclaw-backup.tar.gz",
    async ({ gateway, args: [path = ""], flags: { target, force } }) => {
      const result = await gateway.request("backup.restore", {
        path: resolve(path),
        target: absolute(target),
        force,
      });
      const aside = result.previous ? ` What was there is now ${result.previous}.` : "";
      return describe(result, `Restored ${counted(result.files, "file")} to ${result.target}.${aside}`);
    },
  );
}

function describe(result: Result<"backup.verify">, headline: string): Output {
  const lines = result.leftOut.map(({ path, reason }) => `  ${path}: ${reason}`);
  return { json: result, text: [headline, ...(lines.length > 0 ? ["Not in it:", ...lines] : [])].join("\n") };
}
