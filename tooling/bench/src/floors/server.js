// The floor for the gateway: relays each request with fetch, and syncs one line to disk.
import { open } from "node:fs/promises";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const [url, logFile] = process.argv.slice(2);
const log = await open(logFile, "a");
const server = createServer(async (request, response) => {
  const body = await text(request);
  const reply = await (
    await fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body })
  ).text();
  await log.write(`${JSON.stringify({ body, reply })}\n`);
  await log.datasync();
  response.end(reply);
});
server.listen(0, "127.0.0.1", () =>
  console.log(JSON.stringify({ url: `http://127.0.0.1:${server.address().port}` })),
);
