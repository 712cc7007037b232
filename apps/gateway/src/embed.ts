import { messageOf } from "@openclaw/core";
import { statePaths } from "@openclaw/fs-storage";
import { type Client, createClient, type RequestFrame } from "@openclaw/protocol";
import type { Api } from "./api.js";
import { Connection } from "./kernel/connection.js";
import { Host } from "./kernel/host.js";
import { type HostOptions, kernelOptionsOf } from "./options.js";

/** These have to work whatever has become of the database that the config names. */
const NEEDS_NO_DATABASE = /^(config|storage)\./;

/** A gateway inside this process, with no socket, and a client that owns it. Closing the client stops it. */
export function embedGateway(options: HostOptions & { channel?: string } = {}): Client<Api> {
  // A wrong profile is refused here and now.
  statePaths(options.env ?? process.env);
  return createClient(({ receive, closed }) => {
    const link = { channel: options.channel ?? "cli", scopes: ["operator.admin"] as const, send: receive };
    const opening = Host.open(kernelOptionsOf(options)).then((host) => ({
      host,
      connection: new Connection(host, link),
    }));
    opening.catch((error: unknown) => closed(messageOf(error)));

    async function serve(frame: RequestFrame): Promise<void> {
      const { host, connection } = await opening;
      // Joining gives it the database's clock. A failure is for the method to report.
      if (host.peers && !NEEDS_NO_DATABASE.test(frame.method)) await host.peers.join().catch(() => {});
      await connection.receive(frame);
    }

    return {
      send: (frame) => void serve(frame).catch(() => {}),
      async close() {
        const { host, connection } = await opening;
        await host.runtime.close();
        connection.close();
        await host.close();
        closed("The gateway was closed.");
      },
    };
  });
}
