// The program that parses one file. It is bundled apart from the rest of the package.
import { Worker } from "node:worker_threads";
import type { Job, Outcome, Parsed } from "../job.js";
import { MAX_TEXT_CHARS, Unreadable } from "./unreadable.js";

const PARSERS: Record<Job["format"], () => Promise<{ parse(bytes: Buffer, job: Job): Promise<Parsed> }>> = {
  pdf: () => import("./pdf.js"),
  docx: () => import("./docx.js"),
  xlsx: () => import("./xlsx.js"),
  pptx: () => import("./pptx.js"),
  hwp: () => import("./hangul.js"),
  hwpx: () => import("./hangul.js"),
  picture: () => import("./picture.js"),
};

/** A limit on the heap would miss buffers and WebAssembly. It also ends a parser whose parent has gone. */
const WATCHDOG = `
  const { limit, parent } = require("node:worker_threads").workerData;
  setInterval(() => {
    if (process.memoryUsage.rss() > limit || process.ppid !== parent) process.kill(process.pid, "SIGKILL");
  }, 25);`;

async function outcomeOf(job: Job): Promise<Outcome> {
  try {
    const { text, images } = await (await PARSERS[job.format]()).parse(Buffer.from(job.bytes), job);
    if (text.length > MAX_TEXT_CHARS) return { fault: "memory" };
    return { text: text.replaceAll("\0", "").normalize(), images };
  } catch (error) {
    return { fault: error instanceof Unreadable ? error.fault : "damaged" };
  }
}

process.on("message", async (job: Job) => {
  const workerData = { limit: job.memoryBytes, parent: process.ppid };
  new Worker(WATCHDOG, { eval: true, execArgv: [], workerData }).unref();
  process.send?.(await outcomeOf(job));
});
// Parsers leave rejected promises behind on damaged files, beside the failure that they report.
process.on("unhandledRejection", () => {});
process.send?.("ready");
