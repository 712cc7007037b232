/** Which page explains the keys under a path. The longest path that fits wins. */
const PAGES = {
  "": "config",
  "agents.defaults": "config",
  "agents.defaults.model": "spending",
  "agents.defaults.budget": "spending",
  "agents.defaults.maxSteps": "spending",
  "agents.defaults.timeoutSeconds": "spending",
  "agents.defaults.stallSeconds": "spending",
  "agents.defaults.models": "models",
  "agents.defaults.params": "models",
  "agents.defaults.thinkingDefault": "models",
  "agents.defaults.compaction": "sessions",
  "agents.defaults.bootstrapMaxChars": "workspace",
  "agents.defaults.bootstrapTotalMaxChars": "workspace",
  "agents.defaults.skipBootstrap": "workspace",
  "agents.defaults.allowSymlinkTargets": "workspace",
  "agents.defaults.skills": "skills",
  "agents.defaults.sandbox": "sandbox",
  "agents.defaults.heartbeat": "schedules",
  "agents.defaults.subagents": "subagents",
  "agents.defaults.memorySearch": "memory",
  "agents.list[].tools": "tools",
  "tools.exec.mode": "sandbox",
  "tools.exec.security": "sandbox",
  "tools.exec.ask": "sandbox",
  "tools.exec.host": "sandbox",
  "tools.exec.passEnv": "sandbox",
  "tools.exec.pathPrepend": "sandbox",
  "tools.sessions": "subagents",
  "tools.agentToAgent": "subagents",
  "session.dmScope": "telegram",
  "session.identityLinks": "telegram",
  "session.sendPolicy": "telegram",
  "gateway.controlUi.enabled": "web",
  bindings: "telegram",
  channels: "telegram",
  commands: "telegram",
  cron: "schedules",
  gateway: "gateway",
  hooks: "gateway",
  mcp: "mcp",
  memory: "memory",
  messages: "sessions",
  models: "models",
  plugins: "tools",
  session: "sessions",
  skills: "skills",
  storage: "deployment",
  tools: "tools",
};
/** An object that has at least this many keys of an earlier one refers to it, and lists only the rest. */
const ALIKE = 3;

/** Every key of the config's JSON Schema as `{path, value, page}`, or with `like` for keys that were listed before. */
export function configKeys(schema) {
  const listed = [];

  function visit(node, path) {
    const branches = node.anyOf ?? [node];
    const plain = branches.filter((branch) => !innerOf(branch));
    return [
      ...(plain.length > 0 ? [{ path, value: plain.map(spell).join(" or "), page: pageOf(path) }] : []),
      ...branches.flatMap((branch) => {
        if (branch.properties) return visitKeys(branch.properties, path);
        return innerOf(branch) ? visit(innerOf(branch), branch.items ? `${path}[]` : `${path}.<name>`) : [];
      }),
    ];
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
      ...(like ? [{ path, like: like.path, lacking, page: pageOf(path) }] : []),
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
  const rows = keys.map(({ path, value, like, lacking, page }) => {
    const except = lacking?.length ? `, except ${lacking.map(code).join(", ")}` : "";
    return `| ${code(path)} | ${value ?? `The keys of ${code(like)}${except}`} | [${page}](${page}.md) |`;
  });
  return [
    "# Config keys\n",
    "Made by `npm run generate`. These are all the keys of [`openclaw.json`](config.md), each with the page that gives its",
    "meaning and default. `openclaw config schema` prints them as JSON Schema, for an editor.\n",
    "| Key | Takes | See |",
    "| --- | --- | --- |",
    ...new Set(rows),
    "",
  ].join("\n");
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

function pageOf(path) {
  const fits = (start) =>
    !start || path === start || path.startsWith(`${start}.`) || path.startsWith(`${start}[`);
  return PAGES[
    Object.keys(PAGES)
      .filter(fits)
      .sort((a, b) => b.length - a.length)[0]
  ];
}

const code = (text) => `\`${text}\``;
