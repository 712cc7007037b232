import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { readArchive } from "../tree/archive.js";
import { readFolder, skillFolder } from "../tree/folder.js";
import { MAX_BYTES, unsafe, unwrap } from "../tree/tree.js";
import { fetchGit } from "./git.js";
import { request } from "./http.js";
import { fetchRelease } from "./registry.js";
import type { Fetched, Network, Source } from "./source.js";

/** A skill's files from any source, and the name of the folder they came in. */
export async function fetchSkill(source: Source, network: Network): Promise<Fetched & { folder: string }> {
  const fetched = await fetchRaw(source, network);
  const { tree, folder = nameOf(source) } = unwrap(fetched.tree);
  return { ...fetched, tree, folder };
}

async function fetchRaw(source: Source, network: Network): Promise<Fetched> {
  switch (source.kind) {
    case "registry":
      return fetchRelease(source, network);
    case "git":
      return fetchGit(source, network);
    case "url": {
      const url = new URL(source.url);
      network.onProgress?.(`Downloading from ${url.host}`);
      const { status, body } = await request(url, {}, network);
      if (status >= 300)
        throw new OpenClawError("skill_download", `${url.host} answered ${status}. Check the address.`);
      return { archive: body, tree: await readArchive(body) };
    }
    case "path": {
      const stats = await stat(source.path).catch(() => undefined);
      if (!stats?.isFile() || /\.md$/i.test(source.path))
        return { tree: await readFolder(await skillFolder(source.path)) };
      if (stats.size > MAX_BYTES) throw unsafe(`it is over ${MAX_BYTES / 2 ** 20} MiB`);
      const archive = await readFile(source.path);
      return { archive, tree: await readArchive(archive) };
    }
  }
}

function nameOf(source: Source): string {
  if (source.kind === "registry") return source.slug;
  const place = source.kind === "path" ? source.path : (source.kind === "git" && source.folder) || source.url;
  return basename(place.replace(/\/skills?\.md$|\?.*/i, "")).replace(
    /\.(git|zip|skill|tgz|tar(\.gz)?)$/i,
    "",
  );
}
