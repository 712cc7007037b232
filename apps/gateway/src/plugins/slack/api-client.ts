import { TryLater } from "@openclaw/channels";
import { messageOf, OpenClawError } from "@openclaw/core";
import {
  type AuthTestResponse,
  type Logger,
  LogLevel,
  type WebAPIPlatformError,
  type WebAPIRateLimitedError,
  WebClient,
  type WebClientOptions,
} from "@slack/web-api";
import type { SlackOptions } from "./config.js";

const REQUEST_MS = 60_000;
const BAD_TOKEN =
  /^(invalid_auth|not_authed|account_inactive|token_revoked|token_expired|not_allowed_token_type)$/;
const PASSING = /^(ratelimited|rate_limited|internal_error|fatal_error|service_unavailable|request_timeout)$/;

const ignore = (): void => {};
/** Every failure is thrown too, and reported where it is caught. */
export const SILENT: Logger = {
  debug: ignore,
  info: ignore,
  warn: ignore,
  error: ignore,
  setLevel: ignore,
  setName: ignore,
  getLevel: () => LogLevel.ERROR,
};

/** The hub and the outbox retry, where that survives a restart. */
export function clientOptions({ apiRoot = "https://slack.com/api", agent }: SlackOptions): WebClientOptions {
  return {
    ...(agent && apiRoot.startsWith("https:") && { agent }),
    slackApiUrl: apiRoot.replace(/\/*$/, "/"),
    timeout: REQUEST_MS,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
  };
}

export function clientFor(token: string, options: SlackOptions): WebClient {
  return new WebClient(token, { ...clientOptions(options), logger: SILENT });
}

export function rethrow(error: unknown): never {
  const { data, retryAfter } = (error ?? {}) as Partial<
    Pick<WebAPIPlatformError, "data"> & Pick<WebAPIRateLimitedError, "retryAfter">
  >;
  if (retryAfter !== undefined) throw new TryLater("Slack asks to slow down.", retryAfter * 1000);
  if (!data?.error) throw new TryLater(`Slack cannot be reached. ${messageOf(error)}`);
  if (BAD_TOKEN.test(data.error))
    throw new TryLater(`Slack does not accept a token (${data.error}). Check botToken and appToken.`);
  if (PASSING.test(data.error)) throw new TryLater(`Slack says: ${data.error}`);
  const needed = "needed" in data ? ` It needs the scope ${data.needed}.` : "";
  throw new OpenClawError("channel_refused", `Slack says: ${data.error}.${needed}`);
}

/** For `catch`: what is gone or forbidden stays so, and must not hold up other messages. */
export function unlessRefused(error: unknown): undefined {
  try {
    rethrow(error);
  } catch (sorted) {
    if (sorted instanceof TryLater) throw sorted;
    return undefined;
  }
}

/** Slack fetches a link to preview it, so a link that the model was tricked into writing would leak unclicked. */
export const TAME = { unfurl_links: false, unfurl_media: false, link_names: false, parse: "none" } as const;

/** The library takes no signal, and a gateway that is stopping must not wait for a request. */
export function whoAmI(client: WebClient, signal: AbortSignal): Promise<AuthTestResponse> {
  return new Promise<AuthTestResponse>((resolve, reject) => {
    const giveUp = (): void => reject(signal.reason);
    signal.throwIfAborted();
    signal.addEventListener("abort", giveUp);
    void client.auth
      .test()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", giveUp));
  }).catch(rethrow);
}
