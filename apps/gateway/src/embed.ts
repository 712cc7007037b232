import { type Client, createClient } from "@openclaw/protocol";
import { Connection } from "./connection.js";
import { Host, type HostOptions } from "./host.js";
import type { Api } from "./methods/table.js";

/** A gateway inside this process, with no socket, and a client that owns it. Closing the client stops it. */
export function embedGateway(options: HostOptions & { channel?: string } = {}): Client<Api> {
  const host = new Host(options);
  return createClient(({ receive, closed }) => {
    const connection = new Connection(host, {
      channel: options.channel ?? "cli",
      scopes: ["operator.admin"],
      send: receive,
    });
    return {
      send: (frame) => void connection.receive(frame),
      async close() {
        await host.runtime.close();
        connection.close();
        closed("The gateway was closed.");
      },
    };
  });
}
