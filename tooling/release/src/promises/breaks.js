// A description is `{names, shapes}`: the shape of each public name, and a table of the shapes that they refer to.
// A shape is a word such as `string` or `"literal"`, an index into the table, or one of these:
//   {anyOf}   {builtIn, of}   {accepts, gives}   {fields, values, calls, makes, name, isHandle}
// A field whose name ends in `?` is optional. `calls` and `makes` are lists of `{takes, required, returns}`.

/** A program gets these from us and passes them on. It never makes one, so they may gain members. */
const HANDLES = [
  "Runtime",
  "Sessions",
  "Trials",
  "Scope",
  "CallContext",
  "CommandContext",
  "PostgresStorage",
];

const flip = (flow) => (flow === "in" ? "out" : "in");
const under = (step, problems) => problems.map((problem) => step + problem);
const fewest = (attempts) => attempts.reduce((best, next) => (next.length < best.length ? next : best));
const isLiteral = (shape) => typeof shape === "string" && /^["\d-]/.test(shape);
const isBlank = (shape) => shape === "undefined" || shape === "void";
const spell = (shape) => (typeof shape === "string" ? shape : (shape.name ?? shape.builtIn ?? "an object"));

/**
 * What in `now` would break a program that was written against `then`. Additions break nothing, unless the program
 * would have to supply them. `flowOf(name)` says whether the program hands a thing `in`, gets it `out`, or `either`.
 */
export function breaks(then, now, flowOf) {
  const compared = new Map();

  function compare(old, next, flow) {
    const key = typeof old === "number" && typeof next === "number" && `${old} ${next} ${flow}`;
    if (compared.has(key)) return compared.get(key);
    // A type that contains itself is taken to be sound there.
    if (key) compared.set(key, []);
    const problems = compareChoices(choicesOf(then, old), choicesOf(now, next), flow);
    if (key) compared.set(key, problems);
    return problems;
  }

  function compareChoices(olds, nexts, flow) {
    const [was, is] = [olds.map((one) => resolve(then, one)), nexts.map((one) => resolve(now, one))];
    if ((flow === "in" ? is : was).includes("unknown") || was.includes("any") || is.includes("any"))
      return [];
    if (flow === "out" && was.includes("void")) return [];
    const isComposite = (shape) => typeof shape === "object";
    const pair = (old, next) => {
      if (olds.length + nexts.length > 2 && isComposite(was[old]) && isComposite(is[next]))
        return compare(olds[old], nexts[next], flow);
      return compareOne(was[old], is[next], flow);
    };
    const kept = was.flatMap((shape, old) => {
      // What we give may get narrower, but a program may name any variant or literal that there was.
      if (flow === "out" && !isComposite(shape) && !isLiteral(shape)) return [];
      const alike = is.flatMap((other, next) => (sameVariant(shape, other) ? [pair(old, next)] : []));
      return alike.length > 0
        ? fewest(alike)
        : [`: no longer ${flow === "in" ? "takes" : "gives"} ${spell(shape)}`];
    });
    if (flow === "in") return kept;
    const added = is.flatMap((shape, next) => {
      const isOfKind = isComposite(shape) ? isComposite : isLiteral;
      const isNewVariant = isOfKind(shape) && was.filter(isOfKind).length > 1;
      return isNewVariant || was.some((_, old) => pair(old, next).length === 0)
        ? []
        : [`: may now be ${spell(shape)} of another shape`];
    });
    return kept.length > 0 ? kept : added;
  }

  /** False for members of unions that their tags tell apart, so that a report is about the one that was meant. */
  function sameVariant(old, next) {
    if (typeof old !== typeof next) return false;
    if (typeof old === "string") return covers(old, next) || covers(next, old);
    const tags = Object.entries(old.fields ?? {}).filter(([, shape]) => isLiteral(shape));
    return (
      old.builtIn === next.builtIn &&
      tags.every(([name, tag]) => !isLiteral(next.fields?.[name]) || next.fields[name] === tag)
    );
  }

  function compareOne(old, next, flow) {
    const changed = [`: was ${spell(old)}, and is now ${spell(next)}`];
    if (typeof old === "string" || typeof next === "string")
      return (flow === "in" ? covers(next, old) : covers(old, next)) ? [] : changed;
    if (old.builtIn !== next.builtIn || "accepts" in old !== "accepts" in next) return changed;
    if (old.builtIn)
      return old.of.flatMap((item, index) =>
        under(old.builtIn === "Array" ? "[]" : "", compare(item, next.of[index] ?? "unknown", flow)),
      );
    if ("accepts" in old)
      return [...compare(old.accepts, next.accepts, flip(flow)), ...compare(old.gives, next.gives, flow)];
    const way = old.isHandle || HANDLES.includes(old.name) ? "out" : flow;
    return [
      ...compareFields(old, next, way),
      ...(old.values === undefined ? [] : under("[key]", compare(old.values, next.values ?? "never", way))),
      ...compareCalls(old.calls, next.calls, way),
      ...compareCalls(old.makes, next.makes, way),
    ];
  }

  function compareFields({ fields: olds = {} }, { fields: nexts = {} }, flow) {
    const kept = Object.entries(olds).flatMap(([written, shape]) => {
      const name = written.replace(/\?$/, "");
      const next = nexts[name] ?? nexts[`${name}?`];
      if (next === undefined) return [`.${name}: is gone`];
      if (flow === "out" && name in olds && !(name in nexts)) return [`.${name}: may now be missing`];
      return under(`.${name}`, compare(shape, next, flow));
    });
    const demanded = Object.keys(nexts).filter(
      (name) => flow === "in" && !name.endsWith("?") && !(name in olds),
    );
    return [...kept, ...demanded.map((name) => `.${name}: is now required`)];
  }

  function compareCalls(olds = [], nexts = [], flow) {
    const compareCall = (old, next) => [
      ...(flow === "out" && next.required > old.required ? [": needs more arguments"] : []),
      ...old.takes.flatMap((shape, index) =>
        under(
          `(argument ${index + 1})`,
          index < next.takes.length ? compare(shape, next.takes[index], flip(flow)) : [": is gone"],
        ),
      ),
      ...under("()", compare(old.returns, next.returns, flow)),
    ];
    return olds.flatMap((old) =>
      nexts.length > 0 ? fewest(nexts.map((next) => compareCall(old, next))) : [": cannot be called"],
    );
  }

  return Object.entries(then.names).flatMap(([name, shape]) => {
    if (!(name in now.names)) return [`${name}: is gone`];
    const flows = flowOf(name) === "either" ? ["out", "in"] : [flowOf(name)];
    return under(name, fewest(flows.map((flow) => compare(shape, now.names[name], flow))));
  });
}

function resolve(description, shape) {
  return typeof shape === "number" ? description.shapes[shape] : shape;
}

function choicesOf(description, shape) {
  const { anyOf } = resolve(description, shape);
  return anyOf ? anyOf.flatMap((one) => choicesOf(description, one)) : [shape];
}

function covers(wide, narrow) {
  if (wide === narrow || narrow === "never" || (isBlank(wide) && isBlank(narrow))) return true;
  if (typeof narrow !== "string") return wide === "object";
  if (wide === "string") return narrow.startsWith('"');
  return (
    (wide === "number" && narrow === "integer") ||
    (["number", "integer"].includes(wide) && /^[\d-]/.test(narrow))
  );
}
