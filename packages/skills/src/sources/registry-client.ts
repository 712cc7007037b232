import { OpenClawError } from "@openclaw/core";
import * as z from "zod";
import { visible } from "../audit/hidden.js";
import { type Reply, request } from "./http.js";
import type { Network } from "./source.js";

type Query = Record<string, string | undefined>;

const refusalSchema = z
  .object({ message: z.string(), error: z.string(), reason: z.string() })
  .partial()
  .catch({});

/** Requests to one ClawHub registry. */
export class RegistryClient {
  readonly base: string;
  readonly #network: Network;
  readonly #configured: string;

  /** `recorded` is the registry that a lock names, which may not be the user's own. */
  constructor(network: Network, recorded?: string) {
    this.#network = network;
    this.#configured = network.env.OPENCLAW_CLAWHUB_URL || network.env.CLAWHUB_URL || "https://clawhub.ai";
    this.base = (recorded ?? this.#configured).replace(/\/+$/, "");
    const bad = [this.base, this.#configured].find((url) => !/^https?:\/\//.test(url) || !URL.canParse(url));
    if (bad)
      throw new OpenClawError(
        "skill_registry",
        `The registry address "${bad}" is not an http(s) URL. Correct OPENCLAW_CLAWHUB_URL.`,
      );
  }

  url(route: string, query: Query = {}): URL {
    const url = new URL(`${this.base}/api/v1/${route}`);
    for (const [name, value] of Object.entries(query))
      if (value !== undefined) url.searchParams.set(name, value);
    return url;
  }

  /** The token goes to the configured registry alone, wherever a reply or a lock may point. */
  send(url: URL, json?: unknown): Promise<Reply> {
    const token = url.origin === new URL(this.#configured).origin && this.#network.env.CLAWHUB_TOKEN;
    const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
    if (json) headers.set("content-type", "application/json");
    return request(
      url,
      json ? { method: "POST", headers, body: JSON.stringify(json) } : { headers },
      this.#network,
    );
  }

  /** The body of a successful reply. `subject` names what was asked for. */
  bytes({ status, body }: Reply, subject: string): Buffer {
    if (status < 300) return body;
    const json = jsonOf(body);
    const { message, error, reason } = refusalSchema.parse(json);
    const said = visible(
      (message ?? error ?? reason ?? (json || body[0] === 0x3c ? "" : String(body))).slice(0, 300).trim(),
    );
    const next: Record<number, string> = {
      401: "Check CLAWHUB_TOKEN.",
      404: "Look for it with `openclaw skills search`.",
      409: "If several owners use that name, say whose: @owner/slug.",
      410: "It was withdrawn. Choose another version or skill.",
    };
    throw new OpenClawError(
      status === 404 ? "skill_not_found" : "skill_registry",
      `${this.base} answered ${status} for ${subject}${said && ` (${said})`}. ${next[status] ?? (status === 429 || status >= 500 ? "Try again later." : "Choose another skill.")}`,
    );
  }

  parse<T>(schema: z.ZodType<T>, reply: Reply, subject: string): T {
    const parsed = schema.safeParse(jsonOf(this.bytes(reply, subject)));
    if (parsed.success) return parsed.data;
    throw new OpenClawError(
      "skill_registry",
      `${this.base} gave no usable answer for ${subject}. Check that it is a ClawHub registry.`,
    );
  }
}

export function jsonOf(body: Buffer): unknown {
  try {
    return JSON.parse(String(body));
  } catch {
    return undefined;
  }
}
