import {
  DiscordAPIError,
  RateLimitError,
  REST,
  type RESTOptions,
  type RequestData,
  type RouteLike,
} from "@discordjs/rest";
import { TryLater } from "@openclaw/channels";
import { messageOf, OpenClawError } from "@openclaw/core";
import { outgoingFetch } from "@openclaw/internal/net";

const REQUEST_MS = 60_000;

export interface Api {
  rest: REST;
  call<Result>(
    method: "get" | "post" | "patch" | "delete",
    route: RouteLike,
    data?: RequestData,
  ): Promise<Result>;
}

/** All HTTP requests to Discord. The library keeps to the rate limits that Discord announces. */
export function apiFor(token: string, apiRoot = "https://discord.com/api"): Api {
  const rest = new REST({
    api: apiRoot.replace(/\/+$/, ""),
    makeRequest: ((url, init) => outgoingFetch(url, init as RequestInit)) as RESTOptions["makeRequest"],
    timeout: REQUEST_MS,
    // The outbox retries and waits, where that survives a restart.
    retries: 0,
    rejectOnRateLimit: ({ method, route }) => method.toUpperCase() !== "GET" && route.startsWith("/channels"),
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
  }).setToken(token);
  // The library forgets a token after a 401, and would then hide the reason.
  return {
    rest,
    call: (method, route, data) => rest.setToken(token)[method](route, data).catch(rethrow) as never,
  };
}

export function rethrow(error: unknown): never {
  if (error instanceof RateLimitError)
    throw new TryLater("Discord asks to slow down.", Math.max(error.retryAfter, error.timeToReset));
  if (!(error instanceof DiscordAPIError))
    throw new TryLater(`Discord cannot be reached. ${messageOf(error)}`);
  if (error.status === 401)
    throw new TryLater("Discord does not accept the bot token. Reset it in the Developer Portal.");
  throw new OpenClawError("channel_refused", `Discord says: ${error.message}`);
}

/** For `catch`: what is gone or forbidden stays so, and must not hold up other messages. */
export function unlessRefused(error: unknown): undefined {
  if (error instanceof TryLater) throw error;
  return undefined;
}
