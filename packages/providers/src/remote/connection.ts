import { ModelError, type ModelFailure, modelRef } from "@openclaw/core";
import { WIRES } from "../apis/wires.js";
import type { Target } from "../http/post.js";
import { type Key, type ModelSpec, unsetVariable } from "./spec.js";
import type { Wire } from "./wire.js";

export interface Connection extends Target {
  wire: Wire;
  key: Key | undefined;
}

/** Checks a model's settings on use. Every failure is of a kind that lets a fallback model take over. */
export async function connectionTo(spec: ModelSpec): Promise<Connection> {
  const unusable = (kind: ModelFailure, reason: string): ModelError =>
    new ModelError(kind, `Cannot use ${modelRef(spec)}: ${reason}.`);

  const load = WIRES.get(spec.api);
  if (!load) {
    const supported = [...WIRES.keys()].join(", ");
    throw unusable(
      "not_found",
      `the API "${spec.api}" is not supported; set ${spec.settingName("api")} to one of ${supported}`,
    );
  }

  const key = await spec.key();
  const ownHeaders = Object.entries(spec.headers ?? {});
  const secrets = ownHeaders.map(
    ([name, value]): Key => ({ value, source: spec.settingName(`headers.${name}`) }),
  );
  if (key) secrets.push(key);
  for (const { value, source } of [
    { value: spec.baseUrl, source: spec.settingName("baseUrl") },
    ...secrets,
  ]) {
    const variable = unsetVariable(value);
    if (variable) throw unusable("auth", `${source} needs the variable ${variable}; set it and try again`);
  }
  const garbled = secrets.find(({ value }) => /[^\t\x20-\x7e]/.test(value));
  if (garbled)
    throw unusable("auth", `${garbled.source} has a character that HTTP cannot carry; enter it again`);
  if (!key && spec.needsKey && ownHeaders.length === 0)
    throw unusable("auth", `it has no API key; set ${keySettings(spec)}`);

  const url = URL.canParse(spec.baseUrl) ? new URL(spec.baseUrl) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw unusable(
      "not_found",
      `set ${spec.settingName("baseUrl")} to an address that starts with http:// or https://`,
    );
  }

  const wire = await load();
  url.pathname = wire.path(url.pathname.replace(/\/+$/, ""));
  // Header names ignore case and the last one wins, so the user's own replace ours.
  const headers = {
    "content-type": "application/json",
    "user-agent": "openclaw",
    ...wire.headers(key?.value, spec),
    ...spec.headers,
  };
  return { wire, key, url, headers };
}

export function keySettings(spec: ModelSpec): string {
  return [spec.keyVariable, spec.settingName("apiKey")].filter(Boolean).join(" or ");
}
