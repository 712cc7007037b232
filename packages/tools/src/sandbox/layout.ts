import { realpath } from "node:fs/promises";
import { basename, delimiter, dirname, join } from "node:path";
import { isWithin } from "@openclaw/internal/disk";
import { type Zone, zoneAt } from "../access/zones.js";
import type { Job } from "./executor.js";

/** People's files, and the sockets of services that would act for a command outside its sandbox. */
const COVERED = ["/home", "/root", "/Users", "/mnt", "/media", "/Volumes", "/tmp", "/var/tmp", "/run"];

/** What those folders hold that programs need: name resolution, Nix and Homebrew. */
const SYSTEM = ["/etc/resolv.conf", "/run/current-system", "/home/linuxbrew/.linuxbrew"];

/** Version managers, whose programs on PATH are only shims. */
const TOOLCHAINS = [
  ...[".nvm", ".volta", ".pyenv", ".rbenv", ".rustup", ".asdf", ".sdkman/candidates"],
  ...["mise", "fnm", "pnpm", "pipx/venvs", "uv/python", "uv/tools"].map((name) => `.local/share/${name}`),
];

/** The zones of a whole sandbox, outermost first. Whatever no zone covers is read-only. */
export async function layoutOf(job: Job): Promise<Zone[]> {
  const home = job.env.HOME ?? "/";
  const covered = (await existing([...COVERED, home])).filter((path) => path !== "/");
  const programs = (job.env.PATH ?? "")
    .split(delimiter)
    .flatMap((path) => (basename(path) === "bin" ? [path, join(dirname(path), "lib")] : path));
  const needed = (await existing([...SYSTEM, ...programs, ...TOOLCHAINS.map((name) => join(home, name))]))
    .filter((path) => covered.some((folder) => isWithin(folder, path)))
    .filter((path) => !covered.includes(path));

  const undecided = (path: string): boolean => !zoneAt(job.zones, path);
  return [
    ...covered.filter((path) => !job.zones.some((zone) => zone.path === path)).map(zone("none")),
    ...needed.filter(undecided).map(zone("read")),
    // At one and the same path, the ban comes last and so wins.
    ...job.zones.toSorted((a, b) => Number(a.access === "none") - Number(b.access === "none")),
  ].sort((a, b) => a.path.length - b.path.length);
}

function zone(access: Zone["access"]): (path: string) => Zone {
  return (path) => ({ path, access });
}

async function existing(paths: readonly string[]): Promise<string[]> {
  const found = await Promise.all(paths.filter(Boolean).map((path) => realpath(path).catch(() => [])));
  return [...new Set(found.flat())];
}
