import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { OAuthDiscoveryState } from "@modelcontextprotocol/sdk/client/auth.js";
import type { OAuthClientInformationMixed, OAuthTokens } from "@modelcontextprotocol/sdk/shared/auth.js";
import { digest, recordOf } from "@openclaw/internal";

export interface SignIn {
  redirectUrl?: string | undefined;
  discovery?: OAuthDiscoveryState | undefined;
  client?: OAuthClientInformationMixed | undefined;
  tokens?: OAuthTokens | undefined;
  /** These two are kept while a sign-in is under way. */
  state?: string | undefined;
  verifier?: string | undefined;
}

/** One server's sign-in. It goes by the address too, so that a token never follows a name to another server. */
export class SignInFile {
  readonly #path: string;

  constructor(folder: string, name: string, url: string, stage: "done" | "pending" = "done") {
    this.#path = join(folder, `${digest(JSON.stringify([name, url]))}.${stage}.json`);
  }

  /** Always from the disk, since another process may have refreshed the tokens. */
  read(): SignIn {
    try {
      return recordOf(JSON.parse(readFileSync(this.#path, "utf8")));
    } catch {
      return {};
    }
  }

  change(change: SignIn): void {
    mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
    const draft = `${this.#path}.${process.pid}`;
    writeFileSync(draft, JSON.stringify({ ...this.read(), ...change }), { mode: 0o600, flush: true });
    renameSync(draft, this.#path);
  }

  remove(): void {
    rmSync(this.#path, { force: true });
  }
}
