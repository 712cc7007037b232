import {
  auth,
  extractWWWAuthenticateParams,
  type OAuthClientProvider,
} from "@modelcontextprotocol/sdk/client/auth.js";
import { messageOf, OpenClawError } from "@openclaw/core";
import { shellWord } from "@openclaw/internal";
import { outgoingFetch } from "@openclaw/internal/net";
import { DEFAULTS, type McpServerConfig } from "../config.js";
import { SignInFile } from "./sign-in-file.js";

export interface SignInTarget {
  name: string;
  config: McpServerConfig;
  signInDir: string;
}

function fileOf({ name, config, signInDir }: SignInTarget, stage?: "pending"): SignInFile {
  if (config.url) return new SignInFile(signInDir, name, config.url, stage);
  throw new OpenClawError("invalid_params", `"${name}" has no url. Only a server over HTTP has a sign-in.`);
}

export function needsSignIn(name: string): OpenClawError {
  return new OpenClawError(
    "mcp_sign_in",
    `it needs a sign-in. Run \`openclaw mcp login ${shellWord(name)}\``,
  );
}

function providerOn(
  file: SignInFile,
  { oauth = {} }: McpServerConfig,
  redirect: (url: URL) => void,
): OAuthClientProvider {
  const { redirectUrl = "", state = "" } = file.read();
  const { clientId: client_id, clientSecret: client_secret } = oauth;
  let used: string | undefined;
  return {
    redirectUrl,
    clientMetadata: {
      client_name: "OpenClaw",
      redirect_uris: [redirectUrl],
      grant_types: ["authorization_code", "refresh_token"],
      response_types: ["code"],
      token_endpoint_auth_method: "none",
      scope: oauth.scope,
    },
    state: () => state,
    clientInformation: () => file.read().client ?? (client_id ? { client_id, client_secret } : undefined),
    saveClientInformation: (client) => file.change({ client }),
    discoveryState: () => file.read().discovery,
    saveDiscoveryState: (discovery) => file.change({ discovery }),
    tokens() {
      const { tokens } = file.read();
      used = tokens?.refresh_token;
      return tokens;
    },
    saveTokens: (tokens) => file.change({ tokens }),
    codeVerifier: () => file.read().verifier ?? "",
    saveCodeVerifier: (verifier) => file.change({ verifier }),
    redirectToAuthorization: redirect,
    invalidateCredentials() {
      // If another process has refreshed them meanwhile, it is only our copy that was stale.
      if (file.read().tokens?.refresh_token === used) file.change({ tokens: undefined });
    },
  };
}

/** For a connection. It refreshes tokens, and never starts a sign-in, since nobody may be there to finish one. */
export function signedIn(target: SignInTarget): OAuthClientProvider {
  const file = fileOf(target);
  if (!file.read().tokens) throw needsSignIn(target.name);
  return providerOn(file, target.config, () => {
    throw needsSignIn(target.name);
  });
}

const fetchFn = (url: string | URL, init?: RequestInit): Promise<Response> =>
  outgoingFetch(url, { ...init, signal: AbortSignal.timeout(DEFAULTS.mcpConnectMs) });

/** Gives the address at which the owner signs in. An earlier sign-in goes on working until this one is finished. */
export async function start(
  target: SignInTarget,
  redirectUrl: string,
): Promise<{ url: string; state: string }> {
  const pending = fileOf(target, "pending");
  const { url: serverUrl = "", oauth, transport } = target.config;
  const state = crypto.randomUUID();
  pending.remove();
  pending.change({ redirectUrl, state });
  let url: URL | undefined;
  await explained(target, async () => {
    // A server's refusal says where its sign-in is described.
    const headers = { accept: "application/json, text/event-stream", "content-type": "application/json" };
    const ping = { method: "POST", body: JSON.stringify({ jsonrpc: "2.0", id: 0, method: "ping" }) };
    const refusal = await fetchFn(serverUrl, { headers, ...(transport !== "sse" && ping) });
    await refusal.body?.cancel();
    const { resourceMetadataUrl, scope } = extractWWWAuthenticateParams(refusal);
    const provider = providerOn(pending, target.config, (given) => {
      url = given;
    });
    await auth(provider, { serverUrl, resourceMetadataUrl, scope: oauth?.scope ?? scope, fetchFn });
  });
  if (url && /^https?:$/.test(url.protocol)) return { url: url.href, state };
  throw new OpenClawError("mcp_sign_in", `"${target.name}" names no web page to sign in at.`);
}

/** `answer` is the address that the browser was sent back to, or the code in it. */
export async function finish(target: SignInTarget, answer: string): Promise<void> {
  const pending = fileOf(target, "pending");
  const { state, verifier } = pending.read();
  const refuse = (text: string): OpenClawError => new OpenClawError("mcp_sign_in", text);
  if (!verifier)
    throw refuse(`No sign-in is under way. Start one with \`openclaw mcp login ${shellWord(target.name)}\`.`);
  const given = answer.includes("://") ? URL.parse(answer.trim())?.searchParams : undefined;
  if (given && given.get("state") !== state) throw refuse("This address is not from the latest sign-in.");
  const authorizationCode = given ? given.get("code") : answer.trim();
  if (!authorizationCode)
    throw refuse(
      `The sign-in was refused: ${given?.get("error_description") ?? given?.get("error") ?? "there is no code"}.`,
    );
  const provider = providerOn(pending, target.config, () => {});
  await explained(target, () =>
    auth(provider, { serverUrl: target.config.url ?? "", authorizationCode, fetchFn }),
  );
  fileOf(target).change({ client: undefined, ...pending.read(), state: undefined, verifier: undefined });
  pending.remove();
}

export function forget(target: SignInTarget): void {
  fileOf(target).remove();
  fileOf(target, "pending").remove();
}

async function explained({ name }: SignInTarget, work: () => Promise<unknown>): Promise<void> {
  await work().catch((error: Error) => {
    const reason = messageOf(error.cause ?? error) || error.name;
    throw new OpenClawError("mcp_sign_in", `Could not sign in to "${name}": ${reason.slice(0, 400)}`);
  });
}
