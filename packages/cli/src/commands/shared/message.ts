import { createReadStream } from "node:fs";
import { decodeText } from "@openclaw/internal";
import type { Command } from "commander";

const MAX_BYTES = 4 * 1024 * 1024;

export interface MessageFlags {
  message?: string;
  messageFile?: string;
}

export function withMessageFlags(command: Command): Command {
  return command
    .option("-m, --message <text>", "the message; without it, standard input is read")
    .option("--message-file <path>", "read the message from a UTF-8 file of up to 4 MiB");
}

export async function messageOf({ message, messageFile }: MessageFlags): Promise<string> {
  if (message !== undefined && messageFile !== undefined)
    throw new Error("Give --message or --message-file, not both.");
  if (message !== undefined && message !== "-") return message;
  const fromStdin = messageFile === undefined || messageFile === "-";
  if (fromStdin && process.stdin.isTTY)
    throw new Error('Give a message with -m "…", or run `openclaw chat`.');
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of fromStdin ? process.stdin : createReadStream(messageFile)) {
    bytes += chunk.length;
    if (bytes > MAX_BYTES)
      throw new Error("The message is larger than 4 MiB. Put it in a file that the agent can read.");
    chunks.push(chunk);
  }
  const text = decodeText(Buffer.concat(chunks));
  if (text === undefined) throw new Error("The message is not UTF-8 text. Save it as UTF-8.");
  return text.replaceAll("\r\n", "\n").trimEnd();
}
