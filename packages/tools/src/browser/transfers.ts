import { readFile, stat } from "node:fs/promises";
import { basename, extname, join, relative } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { isWithin, realPath } from "@openclaw/internal/disk";
import type { Download } from "playwright-core";
import { notFound, openView } from "../files/view.js";
import type { Call } from "./tab.js";

const MAX_DOWNLOAD_BYTES = 128 * 1024 * 1024;
const DOWNLOAD_MS = 120_000;

type Caller = Pick<Call, "context" | "rules">;

export async function saveDownload(download: Download, call: Call): Promise<string> {
  const name =
    basename(download.suggestedFilename())
      .normalize("NFC")
      .replace(/^\.+|\p{C}/gu, "") || "download";
  const giveUp = setTimeout(() => download.cancel().catch(() => {}), Math.max(DOWNLOAD_MS, call.timeoutMs));
  try {
    const failure = await download.failure();
    if (failure) return `The download of ${name} failed: ${failure}`;
    const file = await download.path();
    const { size } = await stat(file);
    if (size > MAX_DOWNLOAD_BYTES) return `${name} was not saved, since it is over 128 MiB.`;
    const { action, path } = call.args;
    const asked = action === "download" || action === "waitfordownload" ? path : undefined;
    const saved = await saveFile(
      asked ?? join(call.rules.tools.workspace, "downloads", name),
      await readFile(file),
      call,
    );
    return `Downloaded ${size} bytes to ${saved}`;
  } finally {
    clearTimeout(giveUp);
    await download.delete().catch(() => {});
  }
}

/** Writes as the file tools do, so that it can be undone. A name that is taken gets a number. Gives the path to read. */
export async function saveFile(path: string, bytes: Uint8Array, { context, rules }: Caller): Promise<string> {
  const { tools } = rules;
  // The bytes are a stranger's, and the file has to be marked as such.
  await context.expose?.("a file from the browser");
  const view = await openView(tools, context, "browser");
  const ending = extname(path);
  let real = await view.reach(path, "write");
  for (let copy = 2; await view.files.inspect(real); copy++)
    real = await view.reach(`${path.slice(0, path.length - ending.length)}-${copy}${ending}`, "write");
  await view.files.write(real, bytes);
  const workspace = realPath(tools.workspace);
  const startsThere = (await view.reach(".", "read")) === workspace;
  return startsThere && isWithin(workspace, real) ? relative(workspace, real) : real;
}

/** The browser gets content and never a path, so it can upload only what `read` could read. */
export async function filesToUpload(
  paths: readonly string[],
  { context, rules }: Caller,
): Promise<{ name: string; mimeType: string; buffer: Buffer }[]> {
  if (paths.length === 0) throw new OpenClawError("invalid_arguments", 'This needs "paths".');
  const view = await openView(rules.tools, context, "browser");
  return Promise.all(
    paths.map(async (path) => {
      const content = await view.load(await view.reach(path, "read"));
      if (!content) throw notFound(path);
      // With no type, the driver goes by the name.
      return { name: basename(path), mimeType: "", buffer: Buffer.from(content) };
    }),
  );
}
