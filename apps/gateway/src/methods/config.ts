import { digest, messageOf, OpenClawError } from "@openclaw/core";
import { type ConfigChange, configText, parseConfigText, parseKeyPath, valueAt } from "@openclaw/fs-storage";
import * as z from "zod";
import { type ConfigIssue, InvalidConfig, type LoadedConfig } from "../config/check.js";
import { unusableSettings } from "../config/gateway-schema.js";
import { configSchema } from "../config/schema.js";
import { REDACTED, redacted } from "../config/secrets.js";
import { besideUpstream, method } from "./method.js";

export const methods = {
  /** The whole config as it is written, without its secrets. */
  "config.get": method("read", {}, async (_, host) => {
    const { configFile: path } = host.paths;
    const text = configText(path);
    return {
      path,
      exists: text !== undefined,
      hash: digest(text ?? ""),
      config: redacted((await host.config.inspect()).written),
    };
  }),

  /** One resolved value. A secret is given only to someone who asks for it by its own path. */
  "config.value": besideUpstream(
    method("admin", { path: z.string() }, async ({ path }, host) => {
      const value = valueAt((await host.config.inspect()).value, parseKeyPath(path));
      if (value === undefined) throw notSet(path);
      return { value: typeof value === "object" ? redacted(value, parseKeyPath(path)) : value };
    }),
  ),

  /** Sets one value from what a person typed: JSON5 if that is valid there, and otherwise plain text. */
  "config.put": method("admin", { path: z.string(), raw: z.string() }, async ({ path, raw }, host) => {
    const put = (value: unknown): Promise<void> => host.config.edit([{ path: parseKeyPath(path), value }]);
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
    async ({ raw, baseHash, dryRun }, host) => {
      const { configFile: path } = host.paths;
      const patch = z.record(z.string(), z.unknown()).safeParse(await parseConfigText(raw, "The patch")).data;
      if (!patch) throw new OpenClawError("invalid_params", "A patch has to be an object.");
      const changes = ({ written }: LoadedConfig): ConfigChange[] => changesIn(patch, written, []);
      await host.config[dryRun ? "tryEdit" : "edit"](changes, () => {
        if (baseHash === undefined || baseHash === digest(configText(path) ?? "")) return;
        throw new OpenClawError("config_changed", "The config has changed since it was read. Get it again.");
      });
      return { ok: true, path, hash: digest(configText(path) ?? "") };
    },
  ),

  "config.unset": method("admin", { path: z.string() }, async ({ path }, host) => {
    const keys = parseKeyPath(path);
    // The config may be invalid for the very reason that this key is in it.
    const before = await host.config.inspect().catch(() => undefined);
    if (before && valueAt(before.written, keys) === undefined) throw notSet(path);
    await host.config.edit([{ path: keys, value: undefined }], ({ written }) => {
      if (JSON.stringify(written) !== JSON.stringify(before?.written)) return;
      throw new OpenClawError("config_included", `${path} comes from an included file. Remove it there.`);
    });
    return { ok: true, path };
  }),

  "config.validate": method("read", {}, async (_, host) => {
    const { configFile: path } = host.paths;
    try {
      return { valid: true, path, warnings: warningsOf(await host.config.inspect()), issues: [] };
    } catch (error) {
      const issues: ConfigIssue[] =
        error instanceof InvalidConfig ? error.issues : [{ path: "", message: messageOf(error) }];
      return { valid: false, path, warnings: [], issues };
    }
  }),

  "config.file": method("read", {}, async (_, host) => ({ path: host.paths.configFile })),

  "config.schema": method(
    "read",
    {},
    async (): Promise<object> => z.toJSONSchema(configSchema, { io: "input", unrepresentable: "any" }),
  ),
};

export function warningsOf({ ignored, warnings, config }: LoadedConfig): ConfigIssue[] {
  return [
    ...ignored.map((path) => ({ path, message: "unknown key; it is ignored" })),
    ...warnings,
    ...unusableSettings(config.gateway),
  ];
}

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
