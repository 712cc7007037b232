import { join } from "node:path";
import ts from "typescript";

const { SymbolFlags, TypeFlags } = ts;
const WORDS = {
  any: TypeFlags.Any,
  never: TypeFlags.Never,
  void: TypeFlags.Void,
  undefined: TypeFlags.Undefined,
  null: TypeFlags.Null,
  string: TypeFlags.StringLike,
  number: TypeFlags.NumberLike,
  bigint: TypeFlags.BigIntLike,
  symbol: TypeFlags.ESSymbolLike,
  object: TypeFlags.NonPrimitive,
};

/** A type alone says nothing of which way it travels. The functions that take or give it do. */
export const flowOfName = (name) => (name.includes(" type ") ? "either" : "out");

export function compilerOptions(checkout) {
  return ts.getParsedCommandLineOfConfigFile(join(checkout, "tsconfig.json"), {}, ts.sys).options;
}

/** Describes all that can be imported from some entry points, by structure alone: no file or inner name is in it. */
export function describeTypes(entries, options) {
  const program = ts.createProgram(
    entries.map(({ source }) => source),
    options,
  );
  const checker = program.getTypeChecker();
  const exported = entries.flatMap(({ specifier, source }) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(source))).map((alias) => ({
      specifier,
      alias,
      symbol: alias.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias,
    })),
  );
  const publicNames = new Map(exported.map(({ symbol, alias }) => [symbol, alias.name]));
  const [shapes, indexes] = [[], new Map()];

  const part = (type, name) => checker.getTypeOfSymbol(type.getProperty(name));
  const isForeign = (symbol) =>
    symbol?.declarations?.every((node) => node.getSourceFile().fileName.includes("/node_modules/"));

  function shapeOf(type) {
    if (type.isStringLiteral() || type.isNumberLiteral()) return JSON.stringify(type.value);
    if (type.flags & TypeFlags.BooleanLiteral) return checker.typeToString(type);
    const word = Object.keys(WORDS).find((name) => type.flags & WORDS[name]);
    if (word) return word;
    if (type.isTypeParameter() && type.getConstraint()) return shapeOf(type.getConstraint());
    if (type.flags & (TypeFlags.Unknown | TypeFlags.Instantiable)) return "unknown";
    // An instance of a class that is not exported can only be passed on, so nothing in it is promised.
    if (type.symbol?.flags & SymbolFlags.Class && !publicNames.has(type.symbol) && !isForeign(type.symbol))
      return "any";
    if (!indexes.has(type)) {
      indexes.set(type, shapes.push(undefined) - 1);
      shapes[indexes.get(type)] = compositeOf(type);
    }
    return indexes.get(type);
  }

  function compositeOf(type) {
    if (type.isUnion()) return { anyOf: type.types.map(shapeOf) };
    const primitive =
      type.isIntersection() && type.types.find(({ flags }) => flags & (WORDS.string | WORDS.number));
    if (primitive) return { anyOf: [shapeOf(primitive)] };
    if (checker.isArrayType(type) || checker.isTupleType(type))
      return { builtIn: "Array", of: [shapeOf(type.getNumberIndexType() ?? checker.getNeverType())] };
    if (type.getProperty("_zod")) {
      const inner = part(type, "_zod");
      return { accepts: shapeOf(part(inner, "input")), gives: shapeOf(part(inner, "output")) };
    }
    if (isForeign(type.symbol) && type.symbol.flags & (SymbolFlags.Interface | SymbolFlags.Class)) {
      const count = type.symbol.name.endsWith("Map") ? 2 : 1;
      return { builtIn: type.symbol.name, of: (type.typeArguments ?? []).slice(0, count).map(shapeOf) };
    }
    const values = type.getStringIndexType();
    const members = checker.getPropertiesOfType(type).filter(({ name }) => name !== "prototype");
    const listed = (signatures) => (signatures.length > 0 ? signatures.map(callOf) : undefined);
    return {
      name: publicNames.get(type.aliasSymbol ?? type.symbol),
      isHandle: members.some(({ name }) => name.startsWith("#")) || undefined,
      fields: Object.fromEntries(members.flatMap(fieldOf)),
      values: values && shapeOf(values),
      calls: listed(type.getCallSignatures()),
      makes: listed(type.getConstructSignatures()),
    };
  }

  function fieldOf(member) {
    const { name, flags, valueDeclaration: node } = member;
    const isHidden =
      node && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier;
    const isNodes = node?.getSourceFile().fileName.includes("/@types/node/");
    if (isHidden || isNodes || /^(#|__@)/.test(name)) return [];
    const shape = shapeOf(checker.getTypeOfSymbol(member));
    // The compiler pads the members of an inferred union with each other's fields.
    return shape === "undefined" ? [] : [[flags & SymbolFlags.Optional ? `${name}?` : name, shape]];
  }

  function callOf(signature) {
    const isOptional = ({ valueDeclaration: node }) =>
      node && (node.dotDotDotToken || node.questionToken || node.initializer);
    const { parameters } = signature;
    return {
      takes: parameters.map((_, index) => shapeOf(signature.getTypeParameterAtPosition(index))),
      required: parameters.findLastIndex((parameter) => !isOptional(parameter)) + 1,
      returns: shapeOf(signature.getReturnType()),
    };
  }

  /** A gateway's `Api` is a table of routes, whose parameters and results travel opposite ways. */
  function routesOf(api) {
    const each = (table) =>
      checker.getPropertiesOfType(part(api, table)).map((one) => [one.name, checker.getTypeOfSymbol(one)]);
    const methods = each("methods").map(([name, type]) => {
      const call = {
        takes: [shapeOf(part(type, "params"))],
        required: 1,
        returns: shapeOf(part(type, "result")),
      };
      return [`method ${name}`, { calls: [call] }];
    });
    return [...methods, ...each("events").map(([name, type]) => [`event ${name}`, shapeOf(type)])];
  }

  const names = exported.flatMap(({ specifier, alias, symbol }) => {
    const declared = symbol.flags & SymbolFlags.Type && checker.getDeclaredTypeOfSymbol(symbol);
    if (alias.name === "Api") return [[`${specifier} type Api`, "any"], ...routesOf(declared)];
    const isValue =
      symbol.flags & SymbolFlags.Value && !alias.declarations.some(ts.isTypeOnlyImportOrExportDeclaration);
    return [
      ...(declared ? [[`${specifier} type ${alias.name}`, shapeOf(declared)]] : []),
      ...(isValue ? [[`${specifier} ${alias.name}`, shapeOf(checker.getTypeOfSymbol(symbol))]] : []),
    ];
  });
  return { names: Object.fromEntries(names), shapes };
}
