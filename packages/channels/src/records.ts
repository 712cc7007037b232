import type * as z from "zod";
import { bookSchema } from "./access/pairing.js";
import { debtSchema } from "./inbound/debt.js";
import { itemSchema } from "./outbound/outbox.js";

/** What is stored under each name, for checking it. */
export const CHAT_RECORDS: Record<string, z.ZodType> = {
  pairing: bookSchema,
  "chat-owed": debtSchema,
  outbox: itemSchema,
};
