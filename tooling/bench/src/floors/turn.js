// The floor for a cold turn: the same request, made with fetch.
import { readFileSync } from "node:fs";

const [url, bodyFile] = process.argv.slice(2);
const response = await fetch(url, {
  method: "POST",
  headers: { "content-type": "application/json" },
  body: readFileSync(bodyFile),
});
console.log(await response.text());
