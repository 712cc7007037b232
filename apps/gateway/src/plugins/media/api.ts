import { type Attachment, type MediaReader, OpenClawError, type TextBlock } from "@openclaw/core";
import { type AgentView, type PluginContext, type Port, port } from "../../plugin.js";

/** Reads documents and pictures for an agent. */
export const READ_MEDIA: Port<(view: AgentView) => MediaReader> = port("read media");

export interface SentFile {
  name?: string | undefined;
  mimeType?: string | undefined;
  bytes: Uint8Array;
  from: Attachment["from"];
}

export interface Media {
  /** Stores files, and gives the blocks that stand for them in an input. One that cannot be read says so in its block. */
  attach(agentId: string | undefined, files: readonly SentFile[], isPrivate: boolean): Promise<TextBlock[]>;
  /** The real paths of the workspace's files that a reply attaches or links. */
  filesIn(agentId: string, reply: string): Promise<string[]>;
  /** Removes the attachments that were stored before a time and that are not among `used`. */
  sweep(
    agentId: string,
    before: number,
    used: () => AsyncIterable<string>,
  ): Promise<{ files: number; bytes: number }>;
}

export const MEDIA: Port<Media> = port("media");

/** A file as a client sends it. `content` is base64, or a data URL. */
export interface Upload {
  name?: string | undefined;
  mimeType?: string | undefined;
  content: string;
}

/** Attaches what the owner's own client sent. For a plugin that uses `MEDIA`. */
export async function attachUploads(
  context: PluginContext,
  agentId: string | undefined,
  uploads: readonly Upload[],
): Promise<TextBlock[] | undefined> {
  if (uploads.length === 0) return undefined;
  const media = context.find(MEDIA);
  if (!media) throw new OpenClawError("invalid_attachment", "This gateway takes no attachments.");
  return media.attach(agentId, uploads.map(decoded), true);
}

function decoded({ name, mimeType, content }: Upload): SentFile {
  const [prefix = "", declared] = /^data:([^;,]*)(?:;[^;]*?)*?;base64,/.exec(content.slice(0, 300)) ?? [];
  const data = content.slice(prefix.length);
  if (/[^\w+/=\s-]/.test(data))
    throw new OpenClawError("invalid_attachment", `The content of ${name ?? "an attachment"} is not base64.`);
  const from = { sender: "owner", chatApp: false, forwarded: false } as const;
  return { name, mimeType: mimeType || declared, bytes: Buffer.from(data, "base64"), from };
}
