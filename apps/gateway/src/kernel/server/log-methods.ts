import { statSync } from "node:fs";
import { linesBackwards, linesForwards } from "@openclaw/fs-storage";
import * as z from "zod";
import { method } from "../contract/method.js";
import { logPath } from "./log-file.js";

export const methods = {
  /** The last lines of the log, or those after a `cursor` from an earlier call. */
  "logs.tail": method(
    "read",
    { cursor: z.int().nonnegative().optional(), limit: z.int().min(1).max(5000).default(200) },
    async ({ cursor, limit }, context) => {
      const file = logPath(context.paths.stateDir);
      const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
      const reset = cursor !== undefined && cursor > size;
      const found: { seq: number; text: string }[] = [];
      for await (const line of cursor === undefined
        ? linesBackwards(file)
        : linesForwards(file, reset ? 0 : cursor)) {
        if (line.ended && found.push(line) >= limit) break;
      }
      found.sort((a, b) => a.seq - b.seq);
      return {
        file,
        size,
        reset,
        cursor: found.at(-1)?.seq ?? (reset ? 0 : (cursor ?? 0)),
        lines: found.map(({ text }) => text),
      };
    },
  ),
};
