import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";

export const WITH_HTTP = {
  gateway: { auth: { token: "bench-token" }, http: { endpoints: { chatCompletions: { enabled: true } } } },
};

const agent = new Agent({ keepAlive: true });

/** One streamed chat completion, read to its end. Without a `user`, the gateway starts a session for it. */
export async function complete(url, user) {
  const body = JSON.stringify({
    model: "openclaw",
    stream: true,
    user,
    messages: [{ role: "user", content: "hi" }],
  });
  const response = await new Promise((resolve, reject) => {
    request(
      `${url}/v1/chat/completions`,
      { agent, method: "POST", headers: { authorization: "Bearer bench-token" } },
      resolve,
    )
      .on("error", reject)
      .end(body);
  });
  const stream = await text(response);
  if (!stream.includes('"finish_reason":"stop"')) throw new Error(`A turn failed: ${stream.slice(0, 300)}`);
}

export async function turnsPerSecond(url, { turns, clients = 16, userOf = () => undefined }) {
  const start = performance.now();
  let left = turns;
  const client = async (_, index) => {
    while (left-- > 0) await complete(url, userOf(index));
  };
  await Promise.all(Array.from({ length: clients }, client));
  return turns / ((performance.now() - start) / 1000);
}
