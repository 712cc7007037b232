/** An object that has at least this many keys of an earlier one refers to it, and lists only the rest. */
const ALIKE = 3;

/** Every key of the config's JSON Schema with its metadata. `like` names a section whose keys it repeats. */
export function configKeys(schema) {
  const listed = [];

  function visit(node, path) {
    const branches = node.anyOf ?? [node];
    const value = branches
      .map((branch) => (innerOf(branch) ? sectionKind(branch) : spell(branch)))
      .join(" or ");
    return [{ path, value, node }, ...visitInside(node, path)];
  }

  function visitInside(node, path) {
    return (node.anyOf ?? [node]).flatMap((branch) => {
      if (branch.properties) {
        const others = branch.additionalProperties?.properties;
        return [
          ...visitKeys(branch.properties, path),
          ...(others ? visitKeys(others, `${path}.<name>`) : []),
        ];
      }
      const inner = innerOf(branch);
      return inner ? visitInside(inner, branch.items ? `${path}[]` : `${path}.<name>`) : [];
    });
  }

  function visitKeys(keys, path) {
    const shared = (other) =>
      Object.keys(other.keys).filter(
        (name) => JSON.stringify(other.keys[name]) === JSON.stringify(keys[name]),
      );
    const [like] = listed
      .filter((other) => shared(other).length >= Math.max(ALIKE, Object.keys(other.keys).length * 0.8))
      .sort((a, b) => shared(b).length - shared(a).length);
    listed.push({ path, keys });
    const lacking = Object.keys(like?.keys ?? {}).filter((name) => !shared(like).includes(name));
    return [
      ...(like ? [{ path, like: like.path, lacking }] : []),
      ...Object.entries(keys)
        .filter(([name]) => !like || !shared(like).includes(name))
        .flatMap(([name, node]) => visit(node, path ? `${path}.${name}` : name)),
    ];
  }

  // Agents come last, since they override what the other sections define.
  const { agents, ...others } = schema.properties;
  return visitKeys({ ...others, agents }, "");
}

export function configReference(keys) {
  const rows = keys.map(({ path, value, node, like, lacking }) => {
    if (like !== undefined) {
      const except = lacking.length > 0 ? `, except ${lacking.map(code).join(", ")}` : "";
      return `| ${code(`${path}.*`)} | | | It has the keys of ${code(like)}${except}. |`;
    }
    const usual = node.default === undefined ? "" : code(JSON.stringify(node.default));
    const marks = [node.secret && "**Secret.**", node.reload === "restart" && "**Restart.**"];
    return `| ${code(path)} | ${value} | ${usual} | ${[node.description, ...marks].filter(Boolean).join(" ")} |`;
  });
  return [
    "# Config keys\n",
    "Made by `npm run generate`. These are all the keys of [`openclaw.json`](config.md). A value marked **Secret** is hidden",
    "from clients and logs. A change applies at once, unless the key or its section is marked **Restart**.\n",
    "| Key | Type | Default | Meaning |",
    "| --- | --- | --- | --- |",
    ...new Set(rows),
    "",
  ].join("\n");
}

/** The schema as a file for editors. They see the config before references to secrets are looked up. */
export function editorSchema(schema) {
  const withReferences = (_, node) =>
    node?.secret === true && node.type === "string" ? { ...node, type: ["string", "object"] } : node;
  return `${JSON.stringify({ title: "openclaw.json", ...schema }, withReferences, 2)}\n`;
}

function sectionKind(node) {
  if (node.properties) return "section";
  return node.items ? "list of sections" : "map of sections";
}

/** What a list or a map holds, if that has keys of its own. */
function innerOf(node) {
  const inner = node.properties ? node : (node.items ?? node.additionalProperties);
  return (inner?.anyOf ?? [inner]).every((branch) => branch?.properties) && inner;
}

function spell(node) {
  if (node.anyOf) return node.anyOf.map(spell).join(" or ");
  if (node.enum) return node.enum.map(code).join(", ");
  if (node.items) return `list of ${spell(node.items)}`;
  if (node.type === "object") return `map of ${spell(node.additionalProperties)}`;
  const { minimum, exclusiveMinimum, maximum = Number.MAX_SAFE_INTEGER } = node;
  return [
    [node.type ?? "anything"].flat().join(" or "),
    exclusiveMinimum !== undefined && `above ${exclusiveMinimum}`,
    minimum !== undefined && `from ${minimum}`,
    maximum < Number.MAX_SAFE_INTEGER && `up to ${maximum}`,
  ]
    .filter(Boolean)
    .join(" ");
}

const code = (text) => `\`${text}\``;
