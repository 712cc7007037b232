import { messageOf } from "@openclaw/core";
import { koreanError, koreanNotice } from "@openclaw/internal/messages";
import { GatewayError } from "@openclaw/protocol";
import { reasonOf } from "../shell/connection.js";
import { isKorean } from "./i18n.js";

/** A sentence of the page's own, or an error of the gateway's with its code. */
export type Trouble = string | { code: string; message: string };

/** `details` is English, for whoever wants the particulars. */
export interface Wording {
  text: string;
  details?: string | undefined;
}

/** A schema names the key first, as in `schedule.everyMs: Too small`. */
const FROM_SCHEMA = /^\s*[\w.[\]]+: /m;

export function troubleOf(error: unknown): Trouble {
  return error instanceof GatewayError ? { code: reasonOf(error), message: error.message } : messageOf(error);
}

/** For a message of the gateway's that comes without a code. */
export function reported(message: string | undefined): Trouble | undefined {
  return message ? { code: "", message } : undefined;
}

export function wordTrouble(trouble: Trouble): Wording {
  if (typeof trouble === "string") return { text: trouble };
  const { code, message } = trouble;
  if (isKorean()) return { text: koreanNotice(message) ?? koreanError(code), details: message };
  return /invalid/.test(code) && FROM_SCHEMA.test(message)
    ? { text: "That value cannot be used. Check the form and try again.", details: message }
    : { text: message };
}

export function wordNotice(text: string): string {
  return (isKorean() && koreanNotice(text)) || text;
}
