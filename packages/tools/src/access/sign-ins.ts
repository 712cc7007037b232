import { existsSync } from "node:fs";
import { join } from "node:path";
import { isWithin, keyStoresIn, realPath } from "@openclaw/internal/disk";
import type { GrantedProgram, Places } from "./reach.js";
import type { Zone } from "./zones.js";

interface Known {
  paths: string[];
  env?: RegExp;
  /** Most are kept from writing, since their settings can name code that would later run outside the sandbox. */
  writes?: boolean;
  /** Set for a program that is of use without its sign-in, so that running it is no reason to ask. */
  worksWithout?: boolean;
}

const GCLOUD: Known = { paths: [".config/gcloud"], writes: true };
const KUBE: Known = { paths: [".kube"] };
const SSH: Known = { paths: [".ssh"] };
const KNOWN = new Map<string, Known>(
  Object.entries({
    gh: { paths: [".config/gh"], env: /^(GH|GITHUB)_(\w*TOKEN|HOST)$/ },
    aws: { paths: [".aws"], env: /^AWS_/ },
    az: { paths: [".azure"], writes: true },
    ...{ gcloud: GCLOUD, gsutil: GCLOUD, bq: GCLOUD, kubectl: KUBE, helm: KUBE, ssh: SSH, scp: SSH },
    git: {
      paths: [".ssh", ".git-credentials", ".gitconfig", ".config/git", ".config/gh"],
      worksWithout: true,
    },
    npm: { paths: [".npmrc"], worksWithout: true },
    gpg: { paths: [".gnupg"], writes: true, worksWithout: true },
  }),
);

function usualPlaces(name: string): string[] {
  const files = ["", "rc", ".json", ".yaml", ".yml", ".toml"].map((ending) => `.${name}${ending}`);
  return [
    ...files,
    ...[".config", ".local/share", "Library/Application Support"].map((folder) => `${folder}/${name}`),
  ];
}

/** The real paths at which a program keeps its sign-in, as far as they exist. */
export function signInOf({ name, signIn = [] }: GrantedProgram, places: Places): Zone[] {
  const { home } = places;
  const known = KNOWN.get(name);
  const others = keyStoresIn(home).map(realPath);
  // Or else a program named `config` would get every other program's keys.
  const isItsOwn = (path: string): boolean =>
    !others.some((store) => store !== path && isWithin(path, store));
  const barred = [places.stateDir, places.workspace, ...places.hidden].map(realPath);
  return [...(known?.paths ?? usualPlaces(name)).map((path) => join(home, path)), ...signIn]
    .filter(existsSync)
    .map(realPath)
    .filter(
      (path) => isItsOwn(path) && !barred.some((place) => isWithin(place, path) || isWithin(path, place)),
    )
    .map((path) => ({ path, access: !known || known.writes ? "write" : "read" }));
}

export function isSignInVariable(program: string, variable: string): boolean {
  return KNOWN.get(program)?.env?.test(variable) ?? false;
}

/** Whether running a program is reason enough to ask for its sign-in. A skill that names it is another reason. */
export function needsSignIn(name: string, isNamedBySkill: boolean): boolean {
  const known = KNOWN.get(name);
  return known
    ? !known.worksWithout
    : isNamedBySkill && !/^((ba|z)?sh|python[\d.]*|node|curl|wget|uv|cargo|jq)$/.test(name);
}
