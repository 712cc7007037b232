import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import type { LoadedConfig } from "../config/load.js";
import { Refusal } from "../contract/route.js";
import { clientAddress } from "./client-address.js";
import { LIMITS } from "./limits.js";
import { type Auth, authOf, isLoopback, type Overrides } from "./settings.js";

const FORWARDING_HEADERS = [
  "forwarded",
  "x-forwarded-for",
  "x-forwarded-host",
  "x-forwarded-proto",
  "x-real-ip",
];

/** Decides who gets in. It is given the config each time, so a changed token applies at once. */
export class Guard {
  /** Published to this user's other programs through a private file. It cannot be guessed, so no lockout applies to it. */
  readonly localSecret: string = newSecret();
  readonly #overrides: Overrides;
  readonly #failures = new Map<string, { count: number; since: number }>();
  #trustedProxies: readonly string[] | undefined;

  constructor(overrides: Overrides) {
    this.#overrides = overrides;
  }

  auth(loaded: LoadedConfig): Auth {
    try {
      return authOf(loaded, this.#overrides);
    } catch {
      // An edit has broken the setting since the start. No secret fits until it is mended.
      return { mode: "token", secret: undefined };
    }
  }

  /** Who is asking, going by the proxies that were trusted at the latest `checkPlace`. */
  addressOf(request: IncomingMessage): string {
    return clientAddress(request, this.#trustedProxies);
  }

  /** Keeps out other sites' pages, and names that an attacker's DNS points at this machine. */
  checkPlace({ headers, socket }: IncomingMessage, { config }: LoadedConfig): void {
    this.#trustedProxies = config.gateway?.trustedProxies;
    const allowed = (config.gateway?.controlUi?.allowedOrigins ?? []).map((origin) =>
      origin.toLowerCase().replace(/\/$/, ""),
    );
    const advice = "To allow it, add its origin to gateway.controlUi.allowedOrigins.";
    const host = headers.host?.toLowerCase() ?? "";
    const name = host.replace(/:\d+$/, "").replace(/^\[|\]$/g, "");
    const own = isLoopback(socket.localAddress ?? "")
      ? ["localhost"]
      : ["localhost", hostname().toLowerCase(), `${hostname().toLowerCase()}.local`];
    if (
      !isIP(name) &&
      !own.includes(name) &&
      !allowed.some((origin) => origin === "*" || (URL.canParse(origin) && new URL(origin).hostname === name))
    ) {
      throw new Refusal(403, "HOST_NOT_ALLOWED", `The host "${name}" is not allowed. ${advice}`);
    }
    const origin = headers.origin?.toLowerCase();
    if (
      origin !== undefined &&
      ![`http://${host}`, `https://${host}`].includes(origin) &&
      !allowed.includes(origin) &&
      !allowed.includes("*")
    ) {
      throw new Refusal(
        403,
        "CONTROL_UI_ORIGIN_NOT_ALLOWED",
        `The origin "${origin}" is not allowed. ${advice}`,
      );
    }
  }

  /** Throws unless one of the secrets given is the gateway's. Coming from loopback proves nothing. */
  checkSecret(request: IncomingMessage, given: readonly (string | undefined)[], loaded: LoadedConfig): void {
    const auth = this.auth(loaded);
    if (given.some((secret) => secret && isSame(secret, this.localSecret))) return;
    if (auth.mode !== "none") this.checkAgainst(request, given, auth.secret, auth.mode);
    else if (!isLocal(request))
      throw new Refusal(
        401,
        "AUTH_REQUIRED",
        "unauthorized: a request from elsewhere needs gateway.auth to be set.",
      );
  }

  checkAgainst(
    request: IncomingMessage,
    given: readonly (string | undefined)[],
    expected: string | undefined,
    name: string,
  ): void {
    const address = this.addressOf(request);
    const now = Date.now();
    for (const [other, { since }] of this.#failures) {
      if (now - since < LIMITS.lockoutMs) break;
      this.#failures.delete(other);
    }
    const failures = this.#failures.get(address) ?? { count: 0, since: now };
    if (failures.count >= LIMITS.failedAttempts) {
      const retryAfterMs = failures.since + LIMITS.lockoutMs - now;
      throw new Refusal(429, "AUTH_RATE_LIMITED", "Too many failed attempts. Try again in a minute.", {
        retryAfterMs,
      });
    }
    const offered = given.filter((secret): secret is string => Boolean(secret));
    if (expected && offered.some((secret) => isSame(secret, expected))) return;
    if (offered.length > 0) this.#failures.set(address, { ...failures, count: failures.count + 1 });
    const [code, problem] = offered.length > 0 ? ["MISMATCH", "wrong"] : ["MISSING", "missing"];
    throw new Refusal(401, `AUTH_${name.toUpperCase()}_${code}`, `unauthorized: the ${name} is ${problem}.`, {
      recommendedNextStep: "update_auth_credentials",
    });
  }
}

/** From this machine, and not by way of a proxy on it. */
export function isLocal({ socket, headers }: IncomingMessage): boolean {
  return isLoopback(socket.remoteAddress ?? "") && !FORWARDING_HEADERS.some((name) => name in headers);
}

export function newSecret(): string {
  return randomBytes(24).toString("hex");
}

export function hashOf(secret: string | Uint8Array): string {
  return createHash("sha256").update(secret).digest("hex");
}

/** Hashing first gives equal lengths, so not even the length of the secret shows in the timing. */
export function isSame(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(a)), Buffer.from(hashOf(b)));
}
