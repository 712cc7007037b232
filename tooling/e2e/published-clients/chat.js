// Usage: node chat.js <url> <token> <protocol>. Chats once, and prints the reply and every invalid frame.
import { readFileSync } from "node:fs";
import { GatewayClient } from "@openclaw/gateway-client";
import { Check, Errors } from "typebox/schema";

const [url, token, version] = process.argv.slice(2);
const protocol = Number(version);
const { definitions } = JSON.parse(
  readFileSync(new URL("node_modules/@openclaw/gateway-protocol/protocol.schema.json", import.meta.url)),
);
const checked = new Set();
const invalid = [];

function validate(name, value) {
  checked.add(name);
  const schema = { ...definitions[name], definitions };
  if (!Check(schema, value)) invalid.push({ name, value, errors: Errors(schema, value)[1].slice(0, 3) });
}

const connected = Promise.withResolvers();
const answered = Promise.withResolvers();
const client = new GatewayClient({
  url,
  token,
  minProtocol: protocol,
  maxProtocol: protocol,
  onHelloOk: connected.resolve,
  onConnectError: connected.reject,
  onEvent(frame) {
    const { event, payload } = frame;
    validate("EventFrame", frame);
    // The published schema describes protocol 4, and leaves out the session key that real gateways send.
    if (event === "chat" && (protocol === 4 || payload.state !== "delta")) validate("ChatEvent", payload);
    if (event === "agent")
      validate(
        "AgentEvent",
        Object.fromEntries(Object.entries(payload).filter(([key]) => key !== "sessionKey")),
      );
    if (event === "chat" && payload.state !== "delta") answered.resolve(payload);
  },
});
client.start();
const hello = await connected.promise;
validate("HelloOk", hello);
validate("AgentsListResult", await client.request("agents.list", {}));
await client.request("chat.send", {
  sessionKey: "agent:main:main",
  message: "안녕",
  idempotencyKey: crypto.randomUUID(),
});
const { message } = await answered.promise;
console.log(
  JSON.stringify({
    protocol: hello.protocol,
    text: message?.content[0].text,
    checked: [...checked].sort(),
    invalid,
  }),
);
client.stop();
