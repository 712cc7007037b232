import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/**
 * Passes bytes to and from a server until it has sent `marker`, and then holds the rest back, so that a reply stays
 * under way however slow the test is. `held` gives the client's socket at that moment.
 */
export async function tap(origin, marker) {
  const listener = createServer((client) => {
    const server = connect(Number(new URL(origin).port), "127.0.0.1");
    client.on("error", () => {}).on("close", () => server.destroy());
    client.pipe(server.on("error", () => client.destroy()));
    let sent = "";
    server.on("data", (bytes) => {
      if (sent.includes(marker)) return;
      client.write(bytes);
      sent += bytes;
      if (sent.includes(marker)) listener.emit("held", client);
    });
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void listener.close());
  const held = once(listener, "held").then(([client]) => client);
  return { origin: `http://127.0.0.1:${listener.address().port}`, held };
}
