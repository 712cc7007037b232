import { recordOf } from "@openclaw/internal";
import * as z from "zod";
import { respell } from "../spellings.js";

const text = z.string().optional();
const flag = z.boolean().optional();
const count = z.int().nonnegative().optional();

const READING = ["status", "tabs", "snapshot", "text", "screenshot", "console"] as const;
const ACTING = ["open", "navigate", "act", "upload", "download", "waitfordownload", "dialog", "pdf"] as const;
const KINDS = ["click", "type", "press", "hover", "drag", "select", "fill", "wait", "evaluate"] as const;

const request = z.object({
  kind: z.enum([...KINDS, "scrollIntoView", "resize", "back", "close"]),
  ref: text,
  selector: text,
  text,
  submit: flag,
  slowly: flag,
  doubleClick: flag,
  button: z.enum(["left", "right", "middle"]).optional(),
  modifiers: z.array(z.enum(["Alt", "Control", "ControlOrMeta", "Meta", "Shift"])).optional(),
  key: text,
  values: z.array(z.string()).optional(),
  fields: z
    .array(z.object({ ref: z.string(), value: z.preprocess((value) => String(value ?? ""), z.string()) }))
    .optional(),
  startRef: text,
  endRef: text,
  timeMs: count,
  textGone: text,
  url: text,
  loadState: z.enum(["load", "domcontentloaded", "networkidle"]).optional(),
  fn: text,
  width: count,
  height: count,
});

const shape = z.object({
  action: z.enum([...READING, ...ACTING, "focus", "close", "start", "stop"]),
  targetUrl: text,
  targetId: text,
  request: request.optional(),
  ref: text,
  selector: text,
  frame: text,
  query: text,
  interactive: flag,
  offset: count,
  maxChars: count,
  fullPage: flag,
  path: text,
  paths: z.array(z.string()).optional(),
  accept: flag,
  promptText: text,
  timeoutMs: count,
});

export type Args = z.infer<typeof shape>;
export type Act = z.infer<typeof request>;

/** OpenClaw also takes the parts of a request beside `action`, and the tab inside the request. */
export const input: z.ZodType<Args> = z.preprocess((raw) => {
  const args = respell(raw, { url: "targetUrl", inputRef: "ref", element: "selector" });
  if (args.action !== "act") return args;
  const given = respell(args.request ?? (args.kind ? args : undefined));
  const { targetId, timeoutMs, frame } = { ...args, ...recordOf(given) };
  return respell({ action: "act", targetId, timeoutMs, frame, request: given });
}, shape);

export function onlyReads(args: unknown): boolean {
  const { action, path } = args as Args;
  return path === undefined && READING.some((name) => name === action);
}

export function needed<T>(value: T | undefined, name: string): T {
  if (value === undefined) throw new Error(`This needs "${name}".`);
  return value;
}
