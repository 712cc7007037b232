import { createHash, createPrivateKey, createPublicKey, sign } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";

/** What comes before the 32 bytes of an Ed25519 key in PKCS #8. */
const KEY_PREFIX = Buffer.from("302e020100300506032b657004220420", "hex");

/** Connects as a device behind a proxy, and gives the gateway's answer. One name always has the same key. */
export async function connectDevice(gateway, name, token) {
  const seed = createHash("sha256").update(name).digest();
  const key = createPrivateKey({ key: Buffer.concat([KEY_PREFIX, seed]), format: "der", type: "pkcs8" });
  const publicKey = createPublicKey(key).export({ format: "jwk" }).x;
  const id = createHash("sha256").update(Buffer.from(publicKey, "base64url")).digest("hex");
  const socket = new WebSocket(gateway.ws, { headers: { "x-forwarded-for": "192.0.2.1" } });
  const next = async () => JSON.parse((await once(socket, "message"))[0]);
  const { nonce, ts } = (await next()).payload;
  const signed = `v3|${id}|gateway-client|backend|operator|operator.read|${ts}|${token}|${nonce}|linux|`;
  const params = {
    minProtocol: 4,
    maxProtocol: 4,
    client: { id: "gateway-client", displayName: name, version: "1", platform: "linux", mode: "backend" },
    role: "operator",
    scopes: ["operator.read"],
    auth: { token },
    device: {
      id,
      publicKey,
      signature: sign(null, Buffer.from(signed), key).toString("base64url"),
      signedAt: ts,
      nonce,
    },
  };
  socket.send(JSON.stringify({ type: "req", id: "1", method: "connect", params }));
  return next().finally(() => socket.terminate());
}
