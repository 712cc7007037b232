import { existsSync } from "node:fs";
import { join } from "node:path";
import * as core from "@openclaw/core";
import { recordOf } from "@openclaw/internal";
import { createJiti } from "jiti";
import * as contract from "../../plugin.js";
import { CHANNEL_KINDS, CHATS, OUTGOING } from "../channels/api.js";
import { SKILL_FOLDERS } from "../skills/api.js";
import type { Found } from "./discover.js";
import type { Gaps } from "./peer/gaps.js";
import { sdkModule } from "./peer/sdk.js";
import { suppliedZod } from "./zod.js";

const PEER_SDK = /^(openclaw|moltbot|clawdbot)\/plugin-sdk(\/|$)/;

/** Gives the default export of each entry. TypeScript is compiled once, into `cacheDir`. */
export async function importEntries(
  { root, entries }: Found,
  cacheDir: string,
  gaps: Gaps,
): Promise<unknown[]> {
  const zod = suppliedZod();
  const supplied: Record<string, object> = {
    "@openclaw/core": core,
    "@openclaw/gateway/plugin": contract,
    "@openclaw/gateway/ports": { CHANNEL_KINDS, CHATS, OUTGOING, SKILL_FOLDERS },
    // A plugin that brings its own zod may need that version.
    ...(!existsSync(join(root, "node_modules/zod")) && { zod, "zod/v4": zod }),
  };
  const virtualModules = new Proxy(supplied, {
    has: (_, name: string) => Object.hasOwn(supplied, name) || PEER_SDK.test(name),
    get: (_, name: string) => supplied[name] ?? sdkModule(name, gaps),
  });
  const jiti = createJiti(join(root, "package.json"), {
    virtualModules,
    fsCache: cacheDir,
    moduleCache: false,
  });
  const exported: unknown[] = [];
  for (const entry of entries) {
    const module = await jiti.import(entry);
    const given = recordOf(module).default ?? module;
    // CommonJS that was compiled from a module has its default export one level further in.
    exported.push(recordOf(given).default ?? given);
  }
  return exported;
}
