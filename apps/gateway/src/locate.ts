import { type Env, findGateway, statePaths } from "@openclaw/fs-storage";

/** The gateway that is serving this user's state directory, if one is, and the secret that lets them in. */
export async function runningGateway(env: Env): Promise<{ url: string; token: string } | undefined> {
  const found = await findGateway(statePaths(env).stateDir);
  return found && { url: found.url.replace(/^http/, "ws"), token: found.secret };
}
