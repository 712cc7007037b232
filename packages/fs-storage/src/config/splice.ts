import { JsonArrayNode, type JsonNode, JsonObjectNode, JsonParser, JsonTokenNode } from "@croct/json5-parser";
import { messageOf, OpenClawError } from "@openclaw/core";
import { formatKeyPath, type KeyPath } from "./tree.js";

type Container = JsonObjectNode | JsonArrayNode;

/** A property or an element: `whole` includes a property's key. */
interface Member {
  whole: JsonNode;
  value: JsonNode;
}

/**
 * Sets one value in JSON5 text, or removes it when `value` is undefined. The parser only says where things
 * are. The change is a splice, so every other character stays as it was.
 */
export function splice(text: string, path: KeyPath, value: unknown): string {
  const { container, member, depth } = descend(text, path);
  const rest = path.slice(depth + 1);
  if (value === undefined) return member && rest.length === 0 ? remove(text, container, member) : text;
  const nested = rest.reduceRight<unknown>((inner, key) => ({ [key]: inner }), value);
  if (!member) return insert(text, container, path.slice(0, depth + 1), nested);
  if (rest.length > 0) {
    throw new OpenClawError(
      "invalid_config_path",
      `${formatKeyPath(path.slice(0, depth + 1))} is not an object, so it has no "${rest[0]}". Set it as a whole.`,
    );
  }
  return (
    text.slice(0, startOf(member.value)) +
    render(text, nested, indentAt(text, member.whole)) +
    text.slice(endOf(member.value))
  );
}

/** The line of a value, or of the deepest part of its path that is there. */
export function lineOf(text: string, path: KeyPath): number {
  const { container, member } = descend(text, path);
  return text.slice(0, startOf(member?.whole ?? container)).split("\n").length;
}

function descend(
  text: string,
  path: KeyPath,
): { container: Container; member: Member | undefined; depth: number } {
  let container: Container = parse(text);
  for (let depth = 0; ; depth++) {
    const member = memberOf(container, String(path[depth]));
    const inner = member?.value;
    if (depth >= path.length - 1 || !(inner instanceof JsonObjectNode || inner instanceof JsonArrayNode)) {
      return { container, member, depth };
    }
    container = inner;
  }
}

function parse(text: string): JsonObjectNode {
  try {
    return JsonParser.parse(masked(text), JsonObjectNode);
  } catch (cause) {
    const message = `The config uses JSON5 that cannot be edited safely (${messageOf(cause)}) Edit the file by hand.`;
    throw new OpenClawError("config_not_editable", message, { cause });
  }
}

/** The parser counts an emoji as one, and a string as two. Stand-ins from the private use area make them agree. */
function masked(text: string): string {
  return text.replace(/[\uD800-\uDFFF]/g, (half) => String.fromCharCode(half.charCodeAt(0) + 0x800));
}

function memberOf(container: Container, key: string): Member | undefined {
  if (container instanceof JsonArrayNode) {
    const element = /^\d+$/.test(key) ? container.elements[Number(key)] : undefined;
    return element && { whole: element, value: element };
  }
  const property = container.properties.findLast((candidate) => candidate.key.toJSON() === masked(key));
  return property && { whole: property, value: property.value };
}

function insert(text: string, container: Container, path: KeyPath, value: unknown): string {
  const key = String(path.at(-1));
  const isArray = container instanceof JsonArrayNode;
  const members: readonly JsonNode[] = isArray ? container.elements : container.properties;
  if (isArray && key !== String(members.length)) {
    throw new OpenClawError(
      "invalid_config_path",
      `${formatKeyPath(path.slice(0, -1))} is a list of ${members.length}, with no "${key}".`,
    );
  }
  const last = members.at(-1);
  const close = endOf(container) - 1;
  const outer = indentAt(text, container);
  const isInline = last !== undefined && !text.slice(startOf(container), close).includes("\n");
  const indent = last && !isInline ? indentAt(text, last) : `${outer}  `;
  const entry =
    (isArray ? "" : `${JSON.stringify(key)}: `) +
    (isInline ? JSON.stringify(value) : render(text, value, indent));
  const hasTrailingComma = last !== undefined && commaAfter(container, last) !== undefined;
  // After any comment that trails the last member, so that the comment stays with it.
  const at = text.slice(0, close).trimEnd().length;
  const cut = last && !hasTrailingComma ? endOf(last) : at;
  const before = text.slice(0, cut) + (last && !hasTrailingComma ? "," : "") + text.slice(cut, at);
  const gap = text.slice(at, close);
  const closing = isInline || gap.includes("\n") ? gap : newlineOf(text) + outer;
  return `${before}${isInline ? " " : newlineOf(text) + indent}${entry}${hasTrailingComma ? "," : ""}${closing}${text.slice(close)}`;
}

function remove(text: string, container: Container, { whole }: Member): string {
  const own = commaAfter(container, whole);
  // Without a comma of its own it was last, and the one before it would be left trailing.
  const comma =
    own ?? container.children.findLast((child) => isComma(child) && startOf(child) < startOf(whole));
  const rest = text.slice(endOf(whole));
  let before = text.slice(0, startOf(whole));
  let after = own ? text.slice(endOf(whole), startOf(own)) + text.slice(endOf(own)) : rest;
  if (comma && !own) before = before.slice(0, startOf(comma)) + before.slice(endOf(comma));
  if (/\n[ \t]*$/.test(before) && /^[ \t]*\r?\n/.test(after)) {
    before = before.replace(/[ \t]*$/, "");
    after = after.replace(/^[ \t]*\r?\n/, "");
  }
  return before + after;
}

function commaAfter(container: Container, member: JsonNode): JsonNode | undefined {
  return container.children.find((child) => isComma(child) && startOf(child) >= endOf(member));
}

function isComma(node: JsonNode): boolean {
  return node instanceof JsonTokenNode && node.value === ",";
}

function render(text: string, value: unknown, indent: string): string {
  return JSON.stringify(value, null, 2).replaceAll("\n", newlineOf(text) + indent);
}

function indentAt(text: string, node: JsonNode): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", startOf(node)) + 1))?.[0] ?? "";
}

function newlineOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

function startOf(node: JsonNode): number {
  return node.location.start.index;
}

function endOf(node: JsonNode): number {
  return node.location.end.index;
}
