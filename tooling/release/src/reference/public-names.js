import { join } from "node:path";
import ts from "typescript";
import { root } from "../packages.js";

const { SymbolFlags, TypeFormatFlags } = ts;
const FORMAT =
  TypeFormatFlags.NoTruncation |
  TypeFormatFlags.UseAliasDefinedOutsideCurrentScope |
  TypeFormatFlags.OmitThisParameter;

/** Gives a function that lists a package's public names with their types, as the compiler sees them. */
export function publicNames(packages) {
  const file = join(root, "tsconfig.json");
  const { options } = ts.getParsedCommandLineOfConfigFile(file, {}, ts.sys);
  const sources = packages.flatMap(({ entries }) => entries.map(({ source }) => source));
  const program = ts.createProgram(sources, options);
  const checker = program.getTypeChecker();

  const exportsOf = (source) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(source)));
  const original = (symbol) => (symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const inFull = (type, flags = 0) => sorted(checker.typeToString(type, undefined, FORMAT | flags));

  // A type that is inferred from a schema has lost its name, and would be spelt out at every use.
  const aliases = sources
    .flatMap(exportsOf)
    .filter((symbol) => original(symbol).flags & SymbolFlags.TypeAlias)
    .map((symbol) => [inFull(checker.getDeclaredTypeOfSymbol(original(symbol))), symbol.name])
    .filter(([text]) => text.length > 30)
    .sort(([a], [b]) => b.length - a.length);
  const spell = (type, defining) => {
    // What a schema accepts shows in the config reference, and in the types made from it.
    if (type.getProperty("_zod")) return "ZodType";
    return aliases
      .filter(([, name]) => name !== defining)
      .reduce(
        (text, [long, name]) => text.replaceAll(long, name),
        inFull(type, defining && TypeFormatFlags.InTypeAlias),
      )
      .replace(/ \| undefined;/g, ";");
  };
  const typeOf = (symbol) => checker.getTypeOfSymbol(symbol);
  const member = (symbol) => {
    const isOptional = symbol.flags & SymbolFlags.Optional;
    const type = spell(typeOf(symbol));
    return `${symbol.name}${isOptional ? `?: ${type.replace(/ \| undefined$/, "")}` : `: ${type}`}`;
  };
  const members = (type) =>
    checker
      .getPropertiesOfType(type)
      .filter(({ name, declarations: [first] = [] }) => {
        const isBuiltIn = first && program.isSourceFileDefaultLibrary(first.getSourceFile());
        return !name.startsWith("#") && name !== "prototype" && !isBuiltIn;
      })
      .map(member);
  const block = (head, lines) => [`${head} {`, ...lines.map((line) => `  ${line}`), "}"].join("\n");

  /** The gateway's methods are its routes, so each gets a line: its parameters, and the keys of its result. */
  function routes(api) {
    const part = (type, name) => typeOf(type.getProperty(name));
    const methods = checker.getPropertiesOfType(part(api, "methods")).map((method) => {
      const result = part(typeOf(method), "result");
      const keys = checker.isArrayType(result) ? ["a list"] : result.getProperties().map(({ name }) => name);
      return `${method.name} {${members(part(typeOf(method), "params")).join("; ")}} → {${keys.join(", ")}}`;
    });
    return [block("methods of Api", methods.sort()), block("events of Api", members(part(api, "events")))];
  }

  function describe(exported) {
    const { name } = exported;
    const symbol = original(exported);
    const declared = checker.getDeclaredTypeOfSymbol(symbol);
    if (name === "Api") return routes(declared);
    if (symbol.flags & SymbolFlags.Class) {
      const makers = typeOf(symbol).getConstructSignatures();
      return block(`class ${name}`, [
        ...makers.map((maker) => `new (${maker.parameters.map(member).join(", ")})`),
        ...members(typeOf(symbol)).map((line) => `static ${line}`),
        ...members(declared),
      ]);
    }
    if (symbol.flags & SymbolFlags.Interface) return block(`interface ${name}`, members(declared));
    if (symbol.flags & SymbolFlags.TypeAlias) {
      const text = spell(declared, name);
      return text.startsWith("{") && !declared.isUnion()
        ? block(`type ${name} =`, members(declared))
        : `type ${name} = ${text}`;
    }
    if (spell(typeOf(symbol)).startsWith("{")) return block(`const ${name}:`, members(typeOf(symbol)));
    return `${symbol.flags & SymbolFlags.Function ? "function" : "const"} ${name}: ${spell(typeOf(symbol))}`;
  }

  return ({ entries }) => {
    const sections = entries.map(({ specifier, source }) => {
      const lines = exportsOf(source)
        .toSorted((a, b) => a.name.localeCompare(b.name, "en"))
        .flatMap((symbol) => (isDeprecated(symbol) ? `${describe(symbol)} (deprecated)` : describe(symbol)));
      return `## ${specifier}\n\n\`\`\`text\n${lines.join("\n")}\n\`\`\`\n`;
    });
    const note = "Made by `npm run generate`. A line that changes or goes may break a program that uses it.";
    return ["# Public names\n", `${note}\n`, ...sections].join("\n");
  };
}

function isDeprecated({ declarations }) {
  return declarations.some((node) => ts.getJSDocDeprecatedTag(node));
}

/** The compiler lists a union's words in the order that it met them, which any unrelated edit can change. */
function sorted(type) {
  return type.replace(/"[^"]*"(?: \| "[^"]*")+/g, (union) => union.split(" | ").sort().join(" | "));
}
