import * as z from "zod";
import { readFields } from "./fields.js";
import { splitFrontMatter } from "./front-matter.js";
import type { Manifest, Parsed, Permissions } from "./manifest.js";

/** The product's names, newest first. */
const NAMESPACES = ["openclaw", "clawdbot", "moltbot", "clawdis"];
const PLATFORMS: Record<string, string> = { macos: "darwin", mac: "darwin", osx: "darwin", windows: "win32" };

// Published headers hold every shape, so each of these gives a value for any input.
const mapping = z.record(z.string(), z.unknown()).catch({});
const word = z.string().trim().min(1).optional().catch(undefined);
const flag = z.union([z.boolean(), z.stringbool()]).optional().catch(undefined);

/** Reads the text of a SKILL.md. `folderName` names a skill that does not name itself. Never throws. */
export function parseSkill(text: string, folderName: string): Parsed {
  const { header, firstLine, flaws } = splitFrontMatter(text);
  const refuse = (message: string): Parsed => ({ flaws: [{ line: 1, message, serious: true }, ...flaws] });
  if (!header)
    return refuse("It has no front matter. Start it with a name: and a description: between two --- lines.");

  const fields = readFields(header, firstLine, flaws);
  const description = word.parse(fields.description);
  if (!description) return refuse("It has no description. Add a description: line that says when to use it.");
  if (description.includes("\uFFFD"))
    flaws.push({
      line: firstLine,
      serious: true,
      message: "Some characters are unreadable. Save the file as UTF-8.",
    });
  const name = (word.parse(fields.name) ?? folderName).replace(/\s+/g, " ").normalize();
  return { manifest: manifestOf(name, description, fields), flaws };
}

function manifestOf(name: string, description: string, fields: Record<string, unknown>): Manifest {
  const metadata = mapping.parse(fields.metadata);
  const places = [
    ...NAMESPACES.filter((key) => metadata[key])
      .slice(0, 1)
      .map((key) => mapping.parse(metadata[key])),
    metadata,
    fields,
  ];
  const get = (key: string): unknown => places.find((place) => place[key] != null)?.[key];
  const requires = mapping.parse(get("requires"));
  const install = get("install");
  return {
    name,
    description,
    homepage: word.parse(fields.homepage ?? get("homepage")),
    emoji: word.parse(get("emoji")),
    skillKey: word.parse(get("skillKey")),
    primaryEnv: word.parse(get("primaryEnv")),
    always: flag.parse(get("always")) ?? false,
    requires: {
      bins: names(requires.bins),
      anyBins: names(requires.anyBins),
      env: names(requires.env),
      config: names(requires.config),
      os: names(get("os") ?? requires.os).map((os) => PLATFORMS[os.toLowerCase()] ?? os.toLowerCase()),
    },
    install: Array.isArray(install) ? install.map((hint) => mapping.parse(hint)) : [],
    userInvocable: flag.parse(fields["user-invocable"]) ?? true,
    modelInvocable: !flag.parse(fields["disable-model-invocation"]),
    commandTool: fields["command-dispatch"] === "tool" ? word.parse(fields["command-tool"]) : undefined,
    permissions: permissionsOf(mapping.parse(get("permissions"))),
  };
}

function permissionsOf({ commands, paths, env, tools }: Record<string, unknown>): Permissions | undefined {
  // Other tools use `permissions` for shapes of their own, which must not be read as "needs nothing".
  if (![commands, paths, env, tools].some((list) => Array.isArray(list) || typeof list === "string"))
    return undefined;
  return { commands: names(commands), paths: names(paths), env: names(env), tools: names(tools) };
}

/** A list as people write one: a real list, `a, b`, objects with a `name`, or a map of names to `required`. */
function names(value: unknown): string[] {
  if (typeof value === "string") return value.split(",").flatMap((part) => word.parse(part) ?? []);
  if (!Array.isArray(value))
    return Object.entries(mapping.parse(value)).flatMap(([name, need]) =>
      need === true || need === "required" || mapping.parse(need).required === true ? name : [],
    );
  return value.flatMap((item) => {
    if (typeof item === "string") return word.parse(item) ?? [];
    const { name, required, optional } = mapping.parse(item);
    return required === false || optional === true ? [] : (word.parse(name) ?? []);
  });
}
