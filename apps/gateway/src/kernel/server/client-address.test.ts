import { expect, it } from "vitest";
import { clientAddress } from "./client-address.js";

it.each([
  ["127.0.0.1", "192.0.2.1", [], "127.0.0.1"],
  ["192.0.2.9", "192.0.2.1", ["127.0.0.1"], "192.0.2.9"],
  ["::ffff:127.0.0.1", "192.0.2.1", ["127.0.0.1"], "192.0.2.1"],
  ["127.0.0.1", "192.0.2.66, 192.0.2.1:77, 10.0.0.2", ["127.0.0.1", "10.0.0.0/8"], "192.0.2.1"],
  ["::1", "[2001:db8::1]:5", ["::1"], "2001:db8::1"],
  ["127.0.0.1", "192.0.2.1, unknown", ["127.0.0.1"], "127.0.0.1"],
  ["127.0.0.1", "192.0.2.1", ["proxy", "10.0.0.0/"], "127.0.0.1"],
])("takes %s, forwarding for %s and trusting %j, as %s", (remoteAddress, forwarded, trusted, client) => {
  const request = { socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } };
  expect(clientAddress(request, trusted)).toBe(client);
});
