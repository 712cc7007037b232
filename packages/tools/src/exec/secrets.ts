import type { Scope } from "@openclaw/core";
import type { BuiltinOptions } from "../options.js";

/** Anything shorter would be found in ordinary words too. */
const SHORTEST = 8;

/** Gives a function that hides the values which commands are passed, also in the encodings that programs commonly print. */
export async function maskFor(options: BuiltinOptions, scope: Scope): Promise<(text: string) => string> {
  const { global, agent } = options.config;
  const passed = (agent?.exec?.passEnv ?? global?.exec?.passEnv ?? []).flatMap(
    (name) => options.env[name] ?? [],
  );
  const spellings = [...passed, ...Object.values((await options.skills(scope)).env)]
    .filter(({ length }) => length >= SHORTEST)
    .flatMap((secret) => {
      const bytes = Buffer.from(secret);
      // The last characters of base64 depend on what follows the secret.
      const base64 = bytes.subarray(0, bytes.length - (bytes.length % 3)).toString("base64");
      return [
        secret,
        JSON.stringify(secret).slice(1, -1),
        encodeURIComponent(secret),
        base64,
        bytes.toString("hex"),
      ];
    });
  return (text) => spellings.reduce((rest, spelling) => rest.replaceAll(spelling, "[secret]"), text);
}
