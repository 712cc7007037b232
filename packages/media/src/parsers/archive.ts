import { posix } from "node:path";
import { DOMParser, type Element } from "@xmldom/xmldom";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { isCompound } from "../formats.js";
import { MAX_UNPACKED_BYTES } from "../job.js";
import { Unreadable } from "./unreadable.js";

export type Members = Record<string, Uint8Array>;

const WITHOUT_TEXT = /\.(png|jpe?g|gif|bmp|tiff?|emf|wmf|mp[34]|wav|mov|fntdata|odttf)$/i;

/** No member grows past the size that it declares, so the sum of those is a real limit. */
export function unpack(bytes: Buffer): Members {
  if (isCompound(bytes))
    throw new Unreadable(bytes.includes("EncryptedPackage", 0, "utf16le") ? "encrypted" : "damaged");
  if (bytes.toString("latin1", 0, 4) === "PK\x03\x04" && bytes.readUInt16LE(6) & 1)
    throw new Unreadable("encrypted");
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      total += originalSize;
      return false;
    },
  });
  if (total > MAX_UNPACKED_BYTES) throw new Unreadable("expands");
  return unzipSync(bytes, { filter: ({ name }) => !WITHOUT_TEXT.test(name) });
}

/** For a library that opens archives itself, and would set no limit. */
export function repack(members: Members): Buffer {
  return Buffer.from(zipSync(members, { level: 0 }));
}

export function xmlOf(members: Members, path: string | undefined): Element | undefined {
  const member = path === undefined ? undefined : members[path];
  if (!member) return undefined;
  const parser = new DOMParser({ onError: () => {} });
  return parser.parseFromString(strFromU8(member), "text/xml").documentElement ?? undefined;
}

export function children(parent: Element | undefined, name?: string): Element[] {
  const all = Array.from(parent?.childNodes ?? []).filter((node): node is Element => node.nodeType === 1);
  return name ? all.filter(({ localName }) => localName === name) : all;
}

export function within(parent: Element | undefined, name: string): Element[] {
  return Array.from(parent?.getElementsByTagNameNS("*", name) ?? []);
}

export interface Relation {
  id: string;
  /** Such as `slide`, `chart` or `header`. */
  kind: string;
  /** A member, or else an address outside the file. */
  target: string;
}

/** What a part of an Office file refers to. The empty path stands for the file itself. */
export function relationsOf(members: Members, path: string): Relation[] {
  const folder = posix.dirname(path);
  const list = xmlOf(members, posix.join(folder, "_rels", `${posix.basename(path)}.rels`));
  return children(list).map((relation) => {
    const target = relation.getAttribute("Target") ?? "";
    return {
      id: relation.getAttribute("Id") ?? "",
      kind: posix.basename(relation.getAttribute("Type") ?? ""),
      target:
        relation.getAttribute("TargetMode") === "External"
          ? target
          : posix.resolve("/", folder, target).slice(1),
    };
  });
}

export function mainPartOf(members: Members): string {
  const main = relationsOf(members, "").find(({ kind }) => kind === "officeDocument")?.target;
  if (!main || !members[main]) throw new Unreadable("damaged");
  return main;
}
