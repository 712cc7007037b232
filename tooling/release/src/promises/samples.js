/** A JSON value as lines such as `.jobs[].id string`. Of a list, it gives what all the items have. */
export function fieldsOf(value, path = "") {
  if (Array.isArray(value)) {
    const [first = [], ...others] = value.map((item) => fieldsOf(item, `${path}[]`));
    return [`${path} list`, ...first.filter((line) => others.every((lines) => lines.includes(line)))];
  }
  if (value === null) return [`${path} anything`];
  if (typeof value !== "object") return [`${path} ${typeof value}`];
  return [
    `${path} object`,
    ...Object.entries(value).flatMap(([name, inner]) => fieldsOf(inner, `${path}.${name}`)),
  ];
}

/** The recorded fields that an output no longer has. An empty list proves nothing about its items, and passes. */
export function missingFields(recorded, outputs) {
  return Object.entries(recorded).flatMap(([name, lines]) => {
    if (!(name in outputs)) return [`${name}: is no longer run`];
    const found = new Set();
    const empty = [];
    const visit = (value, path) => {
      const kind = Array.isArray(value) ? "list" : value === null ? "anything" : typeof value;
      found.add(`${path} ${kind}`).add(`${path} anything`);
      if (kind === "list" && value.length === 0) empty.push(`${path}[]`);
      if (kind === "list" || kind === "object")
        for (const [key, inner] of Object.entries(value))
          visit(inner, kind === "list" ? `${path}[]` : `${path}.${key}`);
    };
    visit(outputs[name], "");
    return lines
      .filter((line) => !found.has(line) && !empty.some((path) => line.startsWith(path)))
      .map((line) => `${name}: lacks ${line}`);
  });
}
