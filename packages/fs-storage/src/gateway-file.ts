import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readText, replaceFile } from "./disk/files.js";
import { withLock } from "./disk/lock.js";
import { isAlive, ownIdentity } from "./disk/process-identity.js";

/** How programs of the same user reach the gateway that serves a state directory. */
export interface GatewayAddress {
  url: string;
  /** Good for this run alone. */
  secret: string;
  pid: number;
}

/** Undefined unless its process is alive, so a file left by a crash misleads nobody. */
export async function findGateway(stateDir: string): Promise<GatewayAddress | undefined> {
  const path = join(stateDir, "gateway.json");
  if (!existsSync(path)) return undefined;
  const { holder = "", ...address } = announcementIn(path);
  return (await isAlive(holder)) ? (address as GatewayAddress) : undefined;
}

/** A damaged file names no gateway, and the next one to start writes over it. */
function announcementIn(path: string): Partial<GatewayAddress> & { holder?: string } {
  const text = readText(path) ?? "";
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

/** Says where this process serves, unless another already does. Gives the way to take it back, or the other's address. */
export function announceGateway(
  stateDir: string,
  address: GatewayAddress,
): Promise<{ withdraw(): void } | { rival: GatewayAddress }> {
  const path = join(stateDir, "gateway.json");
  return withLock(stateDir, "gateway-lock", async () => {
    const rival = await findGateway(stateDir);
    if (rival) return { rival };
    await replaceFile(path, JSON.stringify({ ...address, holder: ownIdentity() }));
    return { withdraw: () => rmSync(path, { force: true }) };
  });
}
