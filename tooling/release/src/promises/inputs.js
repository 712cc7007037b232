import { fileURLToPath } from "node:url";

const LIST_COMMANDS = fileURLToPath(new URL("list-commands.cjs", import.meta.url));
const BOOLEAN = { anyOf: ["true", "false"] };

/** Describes what a user may type or configure: the built CLI's commands, flags and arguments, and the config keys. */
export async function describeInputs(home) {
  async function outlineWith(names) {
    const env = {
      NODE_OPTIONS: `--require ${JSON.stringify(LIST_COMMANDS)}`,
      COMMANDS_FILE: home.path("../commands.json"),
    };
    // Completing a command's name is what makes the CLI load it.
    await home.start(["completion", "words", "--", ...names], { env }).done;
    return JSON.parse(home.read("../commands.json"));
  }
  const program = await outlineWith([]);
  const { commands } = await outlineWith(program.commands.flatMap(({ names }) => names));
  const config = shapeOfSchema(JSON.parse((await home.run("config", "schema")).stdout));
  return { names: { ...Object.fromEntries(commandsOf({ ...program, commands }, "")), config }, shapes: [] };
}

function commandsOf({ names, options, args, commands }, parent) {
  const textOf = ({ argChoices }) =>
    argChoices ? { anyOf: argChoices.map((one) => JSON.stringify(one)) } : "string";
  const flags = options.flatMap((option) => {
    const { long, short, required, optional, mandatory } = option;
    const shape = optional ? { anyOf: ["true", textOf(option)] } : required ? textOf(option) : "true";
    return [long, short].filter(Boolean).map((flag) => [mandatory ? flag : `${flag}?`, shape]);
  });
  const words = args.flatMap((arg, index) => [
    [`argument ${index + 1}${arg.required ? "" : "?"}`, textOf(arg)],
    ...(arg.variadic ? [["further arguments?", textOf(arg)]] : []),
  ]);
  return names.flatMap((name) => [
    [parent + name, { fields: Object.fromEntries([...flags, ...words]) }],
    ...commands.flatMap((command) => commandsOf(command, `${parent}${name} `)),
  ]);
}

function shapeOfSchema(node) {
  const { type, properties = {}, required = [], additionalProperties: values } = node;
  const choices =
    node.anyOf ?? node.oneOf ?? (Array.isArray(type) && type.map((one) => ({ ...node, type: one })));
  if (choices) return { anyOf: choices.map(shapeOfSchema) };
  if (node.enum || "const" in node)
    return { anyOf: (node.enum ?? [node.const]).map((one) => JSON.stringify(one)) };
  if (type === "array") return { builtIn: "Array", of: [shapeOfSchema(node.items ?? {})] };
  if (type !== "object") return type === "boolean" ? BOOLEAN : (type ?? "unknown");
  const fields = Object.entries(properties).map(([name, inner]) => [
    required.includes(name) ? name : `${name}?`,
    shapeOfSchema(inner),
  ]);
  return { fields: Object.fromEntries(fields), values: values ? shapeOfSchema(values) : undefined };
}
