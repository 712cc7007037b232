import { OpenClawError } from "@openclaw/core";
import { fileInventory, fileStorage, findGateway } from "@openclaw/fs-storage";
import type { PluginContext } from "../../plugin.js";
import type { Side } from "./differences.js";

export interface OpenSide extends Side {
  place: string;
  close(): Promise<void>;
}

/** `files`, `postgres` for the database in the config, or a URL. Refuses one that a gateway is using. */
export async function openSide(context: PluginContext, name: string): Promise<OpenSide> {
  const { stateDir } = context.paths;
  if (name === "files") {
    const gateway = await findGateway(stateDir);
    if (gateway) throw inUse(`A gateway serves ${stateDir} (pid ${gateway.pid})`);
    return {
      ...fileStorage(stateDir),
      inventory: fileInventory(stateDir),
      place: stateDir,
      close: async () => {},
    };
  }
  const settings = name === "postgres" ? (await context.config.current()).config.storage : { url: name };
  if (!settings?.url)
    throw new OpenClawError(
      "invalid_params",
      '"postgres" stands for storage.url, which is not set. Set it, or give a URL.',
    );
  if (!/^postgres/.test(name))
    throw new OpenClawError(
      "invalid_params",
      'A storage is "files", "postgres" or a URL that starts with postgres://.',
    );
  const database = (await import("@openclaw/pg-storage")).postgresStorage({ ...settings, url: settings.url });
  try {
    const others = await database.othersRunning();
    if (others > 0)
      throw inUse(
        `PostgreSQL at ${database.place} is in use by ${others === 1 ? "a gateway" : `${others} gateways`}`,
      );
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

function inUse(what: string): OpenClawError {
  return new OpenClawError(
    "storage_in_use",
    `${what}, so a copy would be out of date at once. Stop every gateway first.`,
  );
}
