import { homedir } from "node:os";
import { resolve } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { type SearchResult, searchRegistry } from "../sources/registry.js";
import { type Network, parseSource, type Source } from "../sources/source.js";
import { type Consent, type InstallOutcome, install } from "./install.js";
import { readLock, sourceOf } from "./lock.js";
import { type Freshness, freshness, lockedEntry, uninstall } from "./maintain.js";
import { checkConfined, exists, placeOf, recover } from "./shelf.js";

export interface InstallerOptions extends Network {
  /** Where skills go. The lock is `.clawhub/lock.json` beside this folder. */
  skillsDir: string;
  /** Set this when an agent can write there: links that lead elsewhere are then refused. */
  confined?: boolean;
  /** What relative paths and `~` stand for. */
  cwd?: string;
  home?: string;
}

export interface Installer {
  search(query: string, limit?: number): Promise<SearchResult[]>;
  /** `ref` is a registry name, a git address, an archive or a folder. `as` names the folder that it goes in. */
  install(ref: string, options?: Consent & { version?: string; as?: string }): Promise<InstallOutcome>;
  update(slug: string, options?: Consent & { version?: string }): Promise<InstallOutcome>;
  /** Installs the release that the lock names. */
  restore(slug: string, consent?: Consent): Promise<InstallOutcome>;
  /** Gives the folder that it removed. */
  uninstall(slug: string, options?: { force?: boolean }): Promise<string>;
  outdated(): Promise<Freshness[]>;
  /** What the lock holds, and whether each skill's folder is there. */
  locked(): { slug: string; version?: string; present: boolean }[];
}

export async function createInstaller(options: InstallerOptions): Promise<Installer> {
  const { cwd = process.cwd(), home = homedir() } = options;
  const dir = resolve(options.skillsDir);
  if (options.confined) checkConfined(dir);
  await recover(dir);
  const recorded = (slug: string, pinned: boolean): Source => sourceOf(slug, lockedEntry(dir, slug), pinned);
  return {
    search: (query, limit) => searchRegistry(query, limit, options),
    install: async (ref, { version, as, ...consent } = {}) =>
      install(
        dir,
        {
          ...consent,
          purpose: "install",
          slug: as?.normalize(),
          source: at(parseSource(ref.trim(), cwd, home), version),
        },
        options,
      ),
    update: async (slug, { version, ...consent } = {}) =>
      install(
        dir,
        { ...consent, purpose: "update", slug, source: at(recorded(slug, false), version) },
        options,
      ),
    restore: async (slug, consent) =>
      install(dir, { ...consent, purpose: "restore", slug, source: recorded(slug, true) }, options),
    uninstall: (slug, { force = false } = {}) => uninstall(dir, slug, force, options),
    outdated: () => freshness(dir, options),
    locked: () =>
      Object.entries(readLock(dir).skills).map(([slug, { version }]) => ({
        slug,
        version,
        present: exists(placeOf(dir, slug)),
      })),
  };
}

function at(source: Source, version: string | undefined): Source {
  if (!version) return source;
  if (source.kind === "registry") return { ...source, version };
  if (source.kind === "git") return { ...source, ref: version };
  throw new OpenClawError(
    "skill_source",
    "A folder or an archive has only one version. Leave --version out.",
  );
}
