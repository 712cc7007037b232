import * as z from "zod";
import { besideUpstream, method } from "./method.js";

const flag = z.boolean().default(false);

export const methods = {
  doctor: besideUpstream(
    method("admin", { fix: flag, offline: flag }, async (params, host) =>
      (await import("../doctor/doctor.js")).examine(host, params),
    ),
  ),
};
