import type { Attachment, Runtime, Storage, TextBlock } from "@openclaw/core";
import type { IdList } from "./access/ids.js";
import type { Routing } from "./access/routing.js";
import type { Account } from "./account.js";
import type { Outbox } from "./outbound/outbox.js";

export interface HubOptions {
  runtime: Runtime;
  storage: Pick<Storage, "records">;
  accounts: readonly Account[];
  /** Whoever made it closes it, after the hub has stopped. */
  outbox: Outbox;
  /** Asked for each message, so that a change applies at once. */
  settings(): Promise<Routing & { owners?: IdList | undefined }>;
  /** Gives the id of an agent that exists, or throws. Undefined stands for the default agent. */
  resolveAgent(id: string | undefined): Promise<string>;
  /** Stores a file that came with the message `key`. Gives the path that the agent's tools know it by. */
  saveFile(agentId: string, key: string, name: string, bytes: Uint8Array): Promise<string>;
  /** Stores files by reference, and gives the blocks that stand for them. Without it, a model gets only pictures. */
  attach?:
    | ((
        agentId: string,
        files: { name: string; mimeType: string; bytes: Uint8Array; from: Attachment["from"] }[],
        isPrivate: boolean,
      ) => Promise<TextBlock[]>)
    | undefined;
  /** Called when an owner presses a button. */
  onPress(data: string, by: string): Promise<{ text: string; spent: boolean }>;
  /** The clock that all gateways on this storage go by. The machine's by default. */
  now?: () => number;
  warn(message: string): void;
  debug(message: string): void;
}
