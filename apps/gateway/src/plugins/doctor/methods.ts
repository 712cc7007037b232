import * as z from "zod";
import { method, unguarded } from "../../plugin.js";

const flag = z.boolean().default(false);

export const methods = {
  doctor: unguarded(
    method("admin", { fix: flag, offline: flag }, async (params, context) =>
      (await import("./doctor.js")).examine(context, params),
    ),
  ),
};
