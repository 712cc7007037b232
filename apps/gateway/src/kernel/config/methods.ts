import { digest, messageOf, OpenClawError } from "@openclaw/core";
import { type ConfigChange, configText, parseConfigText, parseKeyPath, valueAt } from "@openclaw/fs-storage";
import * as z from "zod";
import { method, unguarded } from "../contract/method.js";
import { type ConfigIssue, InvalidConfig, type LoadedConfig } from "./load.js";
import { REDACTED } from "./secrets.js";

export const methods = {
  /** The whole config as it is written, without its secrets. */
  "config.get": method("read", {}, async (_, context) => {
    const { configFile: path } = context.paths;
    const text = configText(path);
    return {
      path,
      exists: text !== undefined,
      hash: digest(text ?? ""),
      config: context.config.redact((await context.config.inspect()).written),
    };
  }),

  /** One resolved value. A secret is given only to someone who asks for it by its own path. */
  "config.value": unguarded(
    method("admin", { path: z.string() }, async ({ path }, context) => {
      const value = valueAt((await context.config.inspect()).value, parseKeyPath(path));
      if (value === undefined) throw notSet(path);
      return { value: typeof value === "object" ? context.config.redact(value, parseKeyPath(path)) : value };
    }),
  ),

  /** Sets one value from what a person typed: JSON5 if that is valid there, and otherwise plain text. */
  "config.put": method("admin", { path: z.string(), raw: z.string() }, async ({ path, raw }, context) => {
    const put = (value: unknown): Promise<void> => context.config.edit([{ path: parseKeyPath(path), value }]);
    const isStructure = /^\s*[[{]/.test(raw);
    const value = await parseConfigText(raw || '""', "The value").catch((error: unknown) => {
      if (isStructure) throw error;
      return raw;
    });
    // A token of digits looks like a number, but its key takes text.
    await put(value).catch((error: unknown) => {
      if (isStructure || value === raw || !(error instanceof InvalidConfig)) throw error;
      return put(raw).catch(() => Promise.reject(error));
    });
    return { ok: true, path };
  }),

  /** Merges JSON5 into the config, where null removes a key. `baseHash` is from `config.get`. */
  "config.patch": method(
    "admin",
    { raw: z.string(), baseHash: z.string().optional(), dryRun: z.boolean().optional() },
    async ({ raw, baseHash, dryRun }, context) => {
      const { configFile: path } = context.paths;
      const patch = z.record(z.string(), z.unknown()).safeParse(await parseConfigText(raw, "The patch")).data;
      if (!patch) throw new OpenClawError("invalid_params", "A patch has to be an object.");
      const changes = ({ written }: LoadedConfig): ConfigChange[] => changesIn(patch, written, []);
      await context.config[dryRun ? "tryEdit" : "edit"](changes, () => {
        if (baseHash === undefined || baseHash === digest(configText(path) ?? "")) return;
        throw new OpenClawError("config_changed", "The config has changed since it was read. Get it again.");
      });
      return { ok: true, path, hash: digest(configText(path) ?? "") };
    },
  ),

  "config.unset": method("admin", { path: z.string() }, async ({ path }, context) => {
    const keys = parseKeyPath(path);
    // The config may be invalid for the very reason that this key is in it.
    const before = await context.config.inspect().catch(() => undefined);
    if (before && valueAt(before.written, keys) === undefined) throw notSet(path);
    await context.config.edit([{ path: keys, value: undefined }], ({ written }) => {
      if (JSON.stringify(written) !== JSON.stringify(before?.written)) return;
      throw new OpenClawError("config_included", `${path} comes from an included file. Remove it there.`);
    });
    return { ok: true, path };
  }),

  "config.validate": method("read", {}, async (_, context) => {
    const { configFile: path } = context.paths;
    try {
      return { valid: true, path, warnings: (await context.config.inspect()).doubts, issues: [] };
    } catch (error) {
      const issues: ConfigIssue[] =
        error instanceof InvalidConfig ? error.issues : [{ path: "", message: messageOf(error) }];
      return { valid: false, path, warnings: [], issues };
    }
  }),

  "config.file": method("read", {}, async (_, context) => ({ path: context.paths.configFile })),

  "config.schema": method(
    "read",
    {},
    async (_, { config }): Promise<object> =>
      z.toJSONSchema(config.schema.whole, { io: "input", unrepresentable: "any" }),
  ),
};

function notSet(path: string): OpenClawError {
  return new OpenClawError(
    "config_path_not_found",
    `${path} is not set. \`openclaw config schema\` lists the keys.`,
  );
}

/** A secret that `config.get` hid comes back hidden, and stays as it is. */
function changesIn(patch: unknown, current: unknown, path: string[]): ConfigChange[] {
  const isTree = (value: unknown): value is object =>
    typeof value === "object" && value !== null && !Array.isArray(value);
  if (patch === REDACTED) return [];
  if (isTree(patch) && isTree(current)) {
    return Object.entries(patch).flatMap(([key, value]) =>
      changesIn(value, valueAt(current, [key]), [...path, key]),
    );
  }
  const value = revealed(patch, current);
  if (JSON.stringify(value).includes(REDACTED)) {
    throw new OpenClawError(
      "invalid_params",
      `${path.join(".")} would be replaced with a hidden secret. Give the real one.`,
    );
  }
  return [{ path, value: value ?? undefined }];
}

/** A list is replaced whole. While it keeps its length, each hidden secret in it is the one in the same place. */
function revealed(patch: unknown, current: unknown): unknown {
  if (patch === REDACTED) return current ?? patch;
  if (typeof patch !== "object" || patch === null) return patch;
  if (Array.isArray(patch)) {
    const fits = Array.isArray(current) && current.length === patch.length;
    return fits ? patch.map((item, index) => revealed(item, current[index])) : patch;
  }
  const entries = Object.entries(patch).map(([key, value]) => [
    key,
    revealed(value, valueAt(current, [key])),
  ]);
  return Object.fromEntries(entries);
}
