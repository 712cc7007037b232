import { strToU8, zipSync } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";
export const NAMESPACES = Object.entries({
  w: "wordprocessingml/2006/main",
  p: "presentationml/2006/main",
  a: "drawingml/2006/main",
  m: "officeDocument/2006/math",
  r: "officeDocument/2006/relationships",
})
  .map(([prefix, path]) => `xmlns:${prefix}="${SCHEMAS}/${path}"`)
  .join(" ")
  .concat(' xmlns:v="urn:schemas-microsoft-com:vml"');

export const relations = (...all) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${all
    .map(
      ([kind, target], at) =>
        `<Relationship Id="r${at}" Type="${SCHEMAS}/officeDocument/2006/relationships/${kind}" Target="${target}"/>`,
    )
    .join("")}</Relationships>`;

/** An Office file, whose first part is the main one. */
export function office(parts) {
  const all = { "_rels/.rels": relations(["officeDocument", Object.keys(parts)[0]]), ...parts };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(all).map(([name, xml]) => [name, strToU8(xml)]))),
  );
}
