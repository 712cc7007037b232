import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import {
  messageOf,
  NO_TOTALS,
  OpenClawError,
  OWNER,
  type Recording,
  type Replayed,
  textContent,
  textOf,
} from "@openclaw/core";
import type { DiskWorkspace } from "@openclaw/fs-storage";
import { foldName } from "@openclaw/internal";
import { parseYaml } from "@openclaw/internal/yaml";
import { stringify } from "yaml";
import * as z from "zod";
import { type Expectations, expectationsSchema, languageOf, unmet } from "./expectations.js";

const FOLDER = "checks";
const EXTENSION = /\.ya?ml$/i;
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$/u;

const text = z.union([z.string(), z.number().transform(String)]);

const checkSchema = z.strictObject({
  earlier: z.array(z.strictObject({ user: text, assistant: text })).optional(),
  /** The time that the model reads before the input. */
  at: text.optional(),
  input: text,
  expect: expectationsSchema.refine(
    (given) => Object.values(given).flat().length > 0,
    "Give at least one expectation",
  ),
  calls: z
    .array(
      z.strictObject({
        tool: z.string(),
        args: z.record(z.string(), z.unknown()).default({}),
        result: text,
        isError: z.boolean().optional(),
      }),
    )
    .optional(),
  reply: text.optional(),
});

/** A turn that stands on its own, with what has to be true of it. */
export interface Check {
  name: string;
  recording: Recording;
  failures(replayed: Replayed): string[];
}

/** The checks in a workspace, or just those named. */
export async function loadChecks(files: DiskWorkspace, names: readonly string[]): Promise<Check[]> {
  const folder = join(files.root, FOLDER);
  const found = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => EXTENSION.test(name) && !name.startsWith("."))
    .sort();
  const nameOf = (file: string): string => file.replace(EXTENSION, "").normalize();
  const chosen = names.map((name) => {
    const file = found.find((file) => foldName(nameOf(file)) === foldName(nameOf(name)));
    if (file) return file;
    throw new OpenClawError("check_not_found", `There is no check "${name}" in ${folder}.`);
  });
  if (found.length === 0)
    throw new OpenClawError(
      "check_not_found",
      `There are no checks in ${folder}. \`openclaw replay save <name>\` makes one.`,
    );
  return Promise.all((names.length > 0 ? chosen : found).map((file) => loadCheck(files, file, nameOf(file))));
}

/** Without expectations, the check expects the tools and the language of the recording. Gives the file's path. */
export async function saveCheck(
  files: DiskWorkspace,
  name: string,
  [turn, ...earlier]: [Recording, ...Recording[]],
  given: Expectations,
): Promise<string> {
  if (!NAME.test(name.normalize()))
    throw new OpenClawError("invalid_params", 'A check\'s name is up to 64 letters, digits, "-" and "_".');
  const tools = [...new Set(turn.calls.map(({ tool }) => tool))];
  const isGiven = Object.values(given).flat().some(Boolean);
  const language = languageOf(turn.reply);
  // A reply with no words in it, such as a number, is its own best expectation.
  const usual = {
    calls: tools.length > 0 ? tools : undefined,
    ...(language || !turn.reply ? { language } : { contains: [turn.reply] }),
  };
  const check = {
    earlier:
      earlier.length > 0
        ? earlier.toReversed().map((other) => ({ user: inputOf(other), assistant: other.reply }))
        : undefined,
    at: turn.inputs[0]?.stamp,
    input: inputOf(turn),
    expect: isGiven ? given : usual,
    calls:
      tools.length > 0
        ? turn.calls.map(({ tool, args, result, isError }) => ({
            tool,
            args,
            result: textOf(result),
            isError: isError || undefined,
          }))
        : undefined,
    reply: turn.reply,
  };
  const file = `${FOLDER}/${name.normalize()}.yaml`;
  const source = stringify(check, { lineWidth: 0 });
  parseCheck(source, file);
  if (await files.create(file, source)) return join(files.root, file);
  throw new OpenClawError(
    "check_exists",
    `${join(files.root, file)} exists already. Delete it, or choose another name.`,
  );
}

export function inputOf({ inputs }: Recording): string {
  return inputs.map(({ content }) => textOf(content)).join("\n");
}

async function loadCheck(files: DiskWorkspace, fileName: string, name: string): Promise<Check> {
  const file = await files.read(`${FOLDER}/${fileName}`);
  if (!file || "problem" in file)
    throw new OpenClawError("check_invalid", `Cannot read the check ${fileName}: ${file?.problem}.`);
  const { earlier = [], at, input, expect, calls = [], reply = "" } = parseCheck(file.text, file.path);
  return {
    name,
    failures: (replayed) => unmet(expect, replayed),
    recording: {
      id: name,
      time: Date.now(),
      origin: OWNER,
      after: { exchanges: earlier },
      inputs: [{ step: 0, content: textContent(input), stamp: at }],
      calls: calls.map(({ result, isError = false, ...call }) => ({
        ...call,
        result: textContent(result),
        isError,
      })),
      reply,
      model: undefined,
      usage: NO_TOTALS,
    },
  };
}

function parseCheck(source: string, path: string): z.infer<typeof checkSchema> {
  try {
    return checkSchema.parse(parseYaml(source));
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : messageOf(cause);
    throw new OpenClawError("check_invalid", `${path} is not a valid check:\n${reason}`, { cause });
  }
}
