import { existsSync } from "node:fs";
import { messageOf, OpenClawError } from "@openclaw/core";
import {
  type ConfigChange,
  configVersion,
  type Env,
  editConfig,
  type KeyPath,
  type StatePaths,
} from "@openclaw/fs-storage";
import { valueAt } from "@openclaw/internal";
import { unusableSettings } from "./gateway-schema.js";
import { type ConfigIssue, InvalidConfig, type LoadedConfig, loadConfig } from "./load.js";
import { markedIn } from "./marks.js";
import type { ConfigSchema } from "./schema.js";
import { redacted, secretPaths } from "./secrets.js";

/** Changes that depend on what the config holds are a function of it, called once other writers are locked out. */
export type Changes = readonly ConfigChange[] | ((loaded: LoadedConfig) => readonly ConfigChange[]);

/** The config as it is now. Each use checks whether its files changed, so an edit needs no restart. */
export class ConfigStore {
  readonly schema: ConfigSchema;
  /** What the plugins want in the config of a home that a person starts. */
  first: readonly ConfigChange[] = [];
  /** Set when a person is at this process, in a home that nothing has used yet. */
  isNewToPerson = false;
  readonly #paths: StatePaths;
  readonly #env: Env;
  readonly #onBadEdit: (message: string) => void;
  /** Every file that a reading has needed, whether or not that reading succeeded. */
  readonly #watched: Set<string>;
  readonly #furtherSecrets = new Map<string, KeyPath>();
  #lastGood: LoadedConfig | undefined;
  #latest: { version: string; loading: Promise<LoadedConfig> } | undefined;

  constructor(schema: ConfigSchema, paths: StatePaths, env: Env, onBadEdit: (message: string) => void) {
    this.schema = schema;
    this.#paths = paths;
    this.#env = env;
    this.#watched = new Set([paths.configFile]);
    this.#onBadEdit = onBadEdit;
  }

  /** The same object until something changes. After a bad edit, the last good config goes on serving. */
  current(): Promise<LoadedConfig> {
    const version = configVersion(this.#paths, [...this.#watched]);
    if (this.#latest?.version !== version) this.#latest = { version, loading: this.#reload() };
    return this.#latest.loading;
  }

  /** What is in the file now, or what `text` would amount to. Throws if that is not valid. */
  inspect(text?: string): Promise<LoadedConfig> {
    return loadConfig(this.schema, this.#paths, this.#env, text, (file) => this.#watched.add(file));
  }

  /** Writes changes, unless they make the config invalid or add a key that would be ignored. */
  async edit(changes: Changes, check?: (next: LoadedConfig) => void | Promise<void>): Promise<void> {
    const first = this.isNewToPerson && !existsSync(this.#paths.configFile) ? this.first : [];
    const wanted =
      typeof changes === "function"
        ? async () => [...first, ...changes(await this.inspect())]
        : [...first, ...changes];
    await editConfig(this.#paths.configFile, wanted, async (text) => {
      const before = await this.inspect().catch(() => undefined);
      const next = await this.inspect(text).catch((error: unknown) => {
        // The file is as it was, so its lines are not to blame.
        throw before && error instanceof InvalidConfig ? new InvalidConfig(error.issues) : error;
      });
      const unusable = (loaded: LoadedConfig): ConfigIssue[] => unusableSettings(loaded.config.gateway);
      const broken = unusable(next).filter(
        ({ message }) => !unusable(before ?? next).some((old) => old.message === message),
      );
      if (broken.length > 0) throw new InvalidConfig(broken);
      const known = (before ?? next).ignored;
      const added = next.ignored.filter((path) => !known.includes(path));
      if (added.length > 0) {
        throw new OpenClawError(
          "config_unknown_key",
          `Unknown config key ${added.join(", ")}. Nothing was written. \`openclaw config schema\` lists the keys.`,
        );
      }
      await check?.(next);
    });
  }

  /** Like `edit`, if `condition` holds once other writers are locked out. Says whether it wrote. */
  async editIf(
    changes: Changes,
    condition: (next: LoadedConfig) => boolean | Promise<boolean>,
  ): Promise<boolean> {
    const declined = new Error("Stops the write.");
    try {
      await this.edit(changes, async (next) => {
        if (!(await condition(next))) throw declined;
      });
      return true;
    } catch (error) {
      if (error !== declined) throw error;
      return false;
    }
  }

  /** Throws what `edit` would, and writes nothing. */
  async tryEdit(changes: Changes, check?: (next: LoadedConfig) => void): Promise<void> {
    await this.editIf(changes, (next) => {
      check?.(next);
      return false;
    });
  }

  /** Where a config, or the part of it `at` a path, has a secret written out: by its schema, or by the look of it. */
  secretPaths(value: unknown, at: KeyPath = []): KeyPath[] {
    const whole = at.reduceRight((inner, key) => ({ [key]: inner }), value);
    const further = [...this.#furtherSecrets.values()].map((path) => ({ path, value: valueAt(whole, path) }));
    return secretPaths(value, at, [...markedIn(this.schema.whole, whole, (meta) => meta.secret), ...further]);
  }

  /** For a key that the schema does not describe, such as one of a plugin that is not built in. */
  markSecret(path: KeyPath): void {
    this.#furtherSecrets.set(JSON.stringify(path), path);
  }

  /** A copy of that in which no secret can be read. */
  redact(value: unknown, at: KeyPath = []): unknown {
    return redacted(value, at, this.secretPaths(value, at));
  }

  async #reload(): Promise<LoadedConfig> {
    try {
      this.#lastGood = await this.inspect();
    } catch (error) {
      if (!this.#lastGood) throw error;
      this.#onBadEdit(`Keeping the last good config. ${messageOf(error)}`);
    }
    return this.#lastGood;
  }
}
