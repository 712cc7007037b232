import { join } from "node:path";
import { type CallContext, OpenClawError, type ToolResult, textContent } from "@openclaw/core";
import { isWithin, realPath } from "@openclaw/internal/disk";
import type { BuiltinOptions } from "../options.js";
import { decoded } from "./encoding.js";
import { notFound, type View } from "./view.js";

const NO_TEXT = "[The document has no text.]";
const PAGE_LINES = 2000;
const PAGE_BYTES = 50 * 1024;
/** Providers take 5 MiB of base64, and an image they refuse would fail every later request of the session. */
const MAX_IMAGE_BYTES = 3.75 * 1024 * 1024;

const IMAGES: [mimeType: string, hex: RegExp][] = [
  ["image/png", /^89504e470d0a1a0a/],
  ["image/jpeg", /^ffd8ff/],
  ["image/gif", /^474946383[79]61/],
  ["image/webp", /^52494646.{8}57454250/],
];

interface ReadArgs {
  path: string;
  offset?: number;
  limit?: number;
  encoding?: string;
}

/** Loads the file, and gives the rest of the work back: parsing is slow, and other calls need not wait for it. */
export async function read(
  view: View,
  args: ReadArgs,
  { readMedia, attachment, workspace }: BuiltinOptions,
  { signal, expose }: CallContext,
): Promise<() => Promise<string | ToolResult>> {
  const { path, offset, limit, encoding } = args;
  const [, id] = /^attachment:([0-9a-f]{64})$/.exec(path) ?? [];
  const content = id ? await attachment?.(id) : await load(view, path);
  if (!content) throw notFound(path);
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const pageOf = (text: string): string => page(text, offset || 1, Math.min(limit || PAGE_LINES, PAGE_LINES));
  // What people send is saved there, and outlives the session that it exposed.
  const wasSent = !id && isWithin(join(realPath(workspace), "inbound"), await view.reach(path, "read"));
  return async () => {
    const reading = await readMedia?.(bytes, { name: path, signal });
    if (wasSent && reading?.format !== "picture") await expose?.(`the file ${path}`);
    if (!reading) {
      const mimeType = IMAGES.find(([, hex]) => hex.test(bytes.toString("hex", 0, 12)))?.[0];
      return mimeType ? image(bytes, mimeType, path) : pageOf(await decoded(bytes, path, encoding));
    }
    const { format, text, images } = reading;
    const shown = format === "picture" ? `Read image file [${images[0]?.mimeType}]` : pageOf(text || NO_TEXT);
    return { content: [...textContent(shown), ...((offset ?? 1) > 1 && text ? [] : images)] };
  };
}

async function load(view: View, path: string): Promise<Uint8Array | undefined> {
  const real = await view.reach(path, "read");
  const content = await view.load(real);
  if (content) view.versions.shown(real, content);
  return content;
}

function image(bytes: Buffer, mimeType: string, path: string): ToolResult {
  if (bytes.length > MAX_IMAGE_BYTES) {
    throw new OpenClawError("file_too_large", `${path} is over 3.75 MiB. Make a smaller copy and read that.`);
  }
  return {
    content: [
      { type: "text", text: `Read image file [${mimeType}]` },
      { type: "image", data: bytes.toString("base64"), mimeType },
    ],
  };
}

function page(text: string, first: number, limit: number): string {
  if (text === "") return "[The file is empty.]";
  const lines = text.split(/(?<=\n)/);
  if (first > lines.length) {
    throw new OpenClawError("invalid_arguments", `offset ${first} is past the last line, ${lines.length}.`);
  }
  let room = PAGE_BYTES;
  const wanted = lines.slice(first - 1, first - 1 + limit);
  const overflow = wanted.findIndex((line) => {
    room -= Buffer.byteLength(line);
    return room < 0;
  });
  const shown = overflow < 0 ? wanted : wanted.slice(0, Math.max(1, overflow));
  const last = first + shown.length - 1;
  // Streaming holds back a character that the cut would split.
  const body = new TextDecoder().decode(Buffer.from(shown.join("")).subarray(0, PAGE_BYTES), {
    stream: true,
  });
  const notes = [
    overflow === 0 && `[Line ${first} is cut at 50 KiB. Use exec for the rest of it.]`,
    last < lines.length && `[Lines ${first}-${last} of ${lines.length}. Use offset=${last + 1} to continue.]`,
  ];
  return [body, ...notes.filter(Boolean)].join("\n");
}
