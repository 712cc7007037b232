import { existsSync } from "node:fs";
import { resolve } from "node:path";
import querystring from "node:querystring";
import { OpenClawError } from "@openclaw/core";
import { expandHome } from "@openclaw/internal/disk";
import type { Finding } from "../audit/audit.js";
import type { Env } from "../config.js";
import type { Tree } from "../tree/tree.js";

export type Source =
  | { kind: "registry"; slug: string; owner?: string; version?: string; registry?: string }
  | { kind: "git"; url: string; ref?: string; folder?: string }
  | { kind: "url"; url: string }
  | { kind: "path"; path: string };

/** What fetching needs from its caller. */
export interface Network {
  /** Holds the registry's address and token, and is the environment of `git`. */
  env: Env;
  signal?: AbortSignal;
  onProgress?(text: string): void;
}

export interface Fetched {
  tree: Tree;
  /** A release number or a commit. */
  version?: string;
  registry?: string;
  ownerHandle?: string;
  archive?: Buffer;
  /** What the registry holds against it. */
  findings?: Finding[];
}

const ARCHIVE = /\.(zip|skill|tgz|tar(\.gz)?)(\?.*)?$/i;
const REGISTRY = /^(?:clawhub:)?(?:@([\w.-]+)\/)?([a-z\d](?:[a-z\d-]*[a-z\d])?)(?:@([\w.+-]+))?$/i;
const GITHUB = /^git:([\w-]+\/[\w.-]+)(?:\/([^@#]+))?(?:[@#](.+))?$/;
const GITHUB_PAGE =
  /^(https:\/\/github\.com\/[^/]+\/[^/]+)\/(?:tree|blob)\/([^/]+)\/?(.*?)(?:\/?SKILL\.md|\/)?$/i;

/** Works out what a person typed. A bare word is a registry slug, unless a skill of that name is in `cwd`. */
export function parseSource(ref: string, cwd: string, home: string): Source {
  const path = resolve(cwd, expandHome(ref, home));
  if (/^[./~]/.test(ref)) return { kind: "path", path };

  const [, owner, slug, version] = REGISTRY.exec(ref) ?? [];
  if (slug && !["SKILL.md", "skill.md"].some((name) => existsSync(resolve(path, name))))
    return { kind: "registry", slug, owner, version };
  if (ref && existsSync(path)) return { kind: "path", path };

  const [, repo, folder, pinned] = GITHUB.exec(ref) ?? [];
  if (repo) return { kind: "git", url: `https://github.com/${repo}`, folder, ref: pinned };
  const [, site, branch, below] = GITHUB_PAGE.exec(ref) ?? [];
  if (site)
    return { kind: "git", url: site, ref: branch, folder: below ? querystring.unescape(below) : undefined };
  if (/^https?:\/\//.test(ref) && ARCHIVE.test(ref)) return { kind: "url", url: ref };
  if (/^(git[:+@]|(https?|ssh|file):\/\/)/.test(ref)) {
    const [address = "", fragment] = ref.replace(/^git(\+|:(?!\/\/))/, "").split("#");
    const [, url = address, tag] = /^(.*[^/]\/[^/@:]+)@([^/:]+)$/.exec(address) ?? [];
    const [name, inside] = (fragment ?? tag ?? "").split(":");
    return {
      kind: "git",
      url: /^[./~]/.test(url) ? resolve(cwd, expandHome(url, home)) : url,
      ref: name || undefined,
      folder: inside,
    };
  }
  throw new OpenClawError(
    "skill_source",
    `"${ref}" is not a folder or archive here, nor a registry name. Use ./folder, ./skill.zip, slug, @owner/slug or git:owner/repo/folder@ref.`,
  );
}

/** An address as it may be shown and recorded. */
export function withoutPassword(url: string): string {
  return url.replace(/^(https?:\/\/)[^/]*@/, "$1");
}
