import { createPublicKey, verify } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { type ConnectParams, type OperatorScope, PROTOCOLS, SCOPES } from "@openclaw/protocol";
import { Refusal } from "../../contract/route.js";
import type { ServerContext } from "../context.js";
import { Devices } from "../devices.js";
import { hashOf, isLocal, isSame, newSecret } from "../guard.js";

const CLOCK_SKEW_MS = 120_000;

export interface Admission {
  protocol: number;
  scopes: OperatorScope[];
  deviceId?: string;
  deviceToken?: string | undefined;
  /** Throws once the secret that it came with has been changed, or its device removed. */
  recheck(): Promise<void>;
}

/** Decides on a `connect` request: the protocol to speak and what the client may do. Throws a `Refusal`. */
export async function admit(
  { host, guard }: ServerContext,
  request: IncomingMessage,
  params: ConnectParams,
  nonce: string,
): Promise<Admission> {
  const loaded = await host.config.current();
  guard.checkPlace(request, loaded);
  const protocol = PROTOCOLS.findLast(
    (version) => params.minProtocol <= version && version <= params.maxProtocol,
  );
  if (!protocol)
    throw new Refusal(400, "PROTOCOL_MISMATCH", "protocol mismatch: this gateway speaks 3 and 4.", {
      expectedProtocol: 4,
    });

  const { device, auth, client } = params;
  const scopes = SCOPES.filter((scope) => params.scopes.includes(scope));
  const secrets = [auth.token, auth.password, auth.deviceToken];
  const checkSecret = async (): Promise<void> =>
    guard.checkSecret(request, secrets, await host.config.current());
  if (!device) {
    await checkSecret();
    // A page served over plain HTTP cannot sign anything, so for it the secret has to be enough.
    const isTrusted =
      request.headers.origin !== undefined || (isLocal(request) && !["test", "probe"].includes(client.mode));
    return { protocol, scopes: isTrusted ? scopes : [], recheck: checkSecret };
  }

  checkProof(params, device, nonce);
  const devices = new Devices(host.storage.records("devices"), host.now);
  const find = async (): Promise<{ scopes: string[]; tokenHash?: string | undefined } | undefined> =>
    (await devices.list()).paired.find(({ deviceId }) => deviceId === device.id);
  const known = await find();
  const ownToken = secrets.find(
    (secret) => secret && known?.tokenHash && isSame(hashOf(secret), known.tokenHash),
  );
  if (!ownToken) await checkSecret();
  const isCovered =
    known &&
    (known.scopes.includes("operator.admin") || scopes.every((scope) => known.scopes.includes(scope)));
  const about = {
    deviceId: device.id,
    name: client.displayName ?? `${client.id} on ${client.platform}`,
    ts: host.now(),
  };
  if (!isCovered && (ownToken || !isLocal(request))) {
    const requestId = await devices.ask({ ...about, scopes, remoteIp: guard.addressOf(request) });
    const message = `pairing required: run \`openclaw devices approve ${requestId}\` on the gateway's machine.`;
    throw new Refusal(403, "PAIRING_REQUIRED", message, { requestId });
  }
  const deviceToken = ownToken ?? newSecret();
  if (!ownToken)
    await devices.pair({
      ...about,
      scopes: isCovered ? known.scopes : scopes,
      tokenHash: hashOf(deviceToken),
    });
  const recheck = async (): Promise<void> => {
    if (!(await find())) throw new Refusal(403, "PAIRING_REQUIRED", "This device was removed.");
  };
  return { protocol, scopes, deviceId: device.id, deviceToken, recheck };
}

function checkProof(
  { client, role, scopes, auth }: ConnectParams,
  device: NonNullable<ConnectParams["device"]>,
  nonce: string,
): void {
  const refuse = (code: string, problem: string): Refusal =>
    new Refusal(401, `DEVICE_AUTH_${code}`, `device proof failed: ${problem}.`);
  const key = Buffer.from(device.publicKey, "base64url");
  if (key.length !== 32 || hashOf(key) !== device.id)
    throw refuse("DEVICE_ID_MISMATCH", "the id is not the hash of an Ed25519 key");
  if (device.nonce !== nonce) throw refuse("NONCE_MISMATCH", "the nonce is not this connection's");
  if (Math.abs(Date.now() - device.signedAt) > CLOCK_SKEW_MS)
    throw refuse("SIGNATURE_EXPIRED", "the two clocks are over 2 minutes apart");

  const signed = [
    device.id,
    client.id,
    client.mode,
    role,
    scopes.join(),
    device.signedAt,
    auth.token ?? auth.deviceToken ?? "",
    nonce,
  ];
  const machine = [client.platform, client.deviceFamily ?? ""];
  const forms = [
    ["v3", ...signed, ...machine.map((text) => text.trim().toLowerCase())],
    ["v3", ...signed, ...machine],
    ["v2", ...signed],
  ];
  const publicKey = createPublicKey({
    format: "jwk",
    key: { kty: "OKP", crv: "Ed25519", x: key.toString("base64url") },
  });
  const signature = Buffer.from(device.signature, "base64url");
  if (!forms.some((form) => verify(null, Buffer.from(form.join("|")), publicKey, signature)))
    throw refuse("SIGNATURE_INVALID", "the signature is wrong");
}
