// Importing Node's modules would load more of them than these few functions need.
const fs = process.getBuiltinModule("node:fs");
const { Module } = process.getBuiltinModule("node:module");
const { Script } = process.getBuiltinModule("node:vm");
const { basename, dirname, join, sep } = process.getBuiltinModule("node:path");

/** A gateway runs for long, and may never get to exit. */
const SAVE_AFTER_MS = 10_000;

const CHUNK = /^\.\/[\w.-]+-[A-Z0-9]{8}\.cjs$/;

/**
 * Keeps what V8 compiles of the CLI's chunks for the next run of a command, since compiling is a third of starting.
 * The cache lies beside the code, so whoever can change it can change the code too. Where that is read-only there is none.
 */
export function cacheCode(dist: string, command: string): void {
  const file = join(dist, "..", ".code-cache", `${process.version}-${process.arch}-${command}`);
  const known = attempt(() => unpack(fs.readFileSync(file))) ?? new Map<string, Buffer>();
  const scripts = new Map<string, InstanceType<typeof Script>>();
  let isStale = false;

  const { cache, extensions } = Module.createRequire(file);
  function load(module: NodeJS.Module, filename: string): void {
    const name = basename(filename);
    const source =
      dirname(filename) === dist && CHUNK.test(`./${name}`) ? fs.readFileSync(filename, "utf8") : undefined;
    // A script cannot use `import()`.
    if (source === undefined || source.includes("import(")) return void extensions[".js"](module, filename);
    // A chunk's name holds the hash of its content.
    const cachedData = known.get(name);
    const script = new Script(`(function(exports,require,module,__filename,__dirname){${source}\n})`, {
      filename,
      cachedData,
    });
    isStale ||= !cachedData || script.cachedDataRejected === true;
    scripts.set(name, script);
    const require = (id: string): unknown =>
      CHUNK.test(id) ? sibling(`${dist}${sep}${id.slice(2)}`) : module.require(id);
    script.runInThisContext()(module.exports, require, module, filename, dist);
  }

  /** Node's own search for a file costs more than loading most chunks does. */
  function sibling(filename: string): unknown {
    const loaded = cache[filename];
    if (loaded) return loaded.exports;
    const module = Object.assign(new Module(filename), { filename });
    cache[filename] = module;
    try {
      load(module, filename);
    } catch (error) {
      delete cache[filename];
      throw error;
    }
    module.loaded = true;
    return module.exports;
  }
  extensions[".cjs"] = load;

  function save(): void {
    if (!isStale) return;
    isStale = false;
    attempt(() => {
      const kept = [...known].filter(([name]) => fs.existsSync(join(dist, name)));
      const made = [...scripts].map(([name, script]) => [name, script.createCachedData()] as const);
      fs.mkdirSync(dirname(file), { recursive: true });
      fs.writeFileSync(`${file}.${process.pid}`, pack(new Map([...kept, ...made])), { flush: true });
      fs.renameSync(`${file}.${process.pid}`, file);
    });
  }
  process.once("exit", save);
  if (command === "gateway") setTimeout(save, SAVE_AFTER_MS).unref();
}

/** A line that lists each chunk with its length, and then their bytes. */
function pack(chunks: Map<string, Buffer>): Buffer {
  const lengths = [...chunks].map(([name, { length }]) => [name, length]);
  return Buffer.concat([Buffer.from(`${JSON.stringify(lengths)}\n`), ...chunks.values()]);
}

function unpack(bytes: Buffer): Map<string, Buffer> {
  const chunks = new Map<string, Buffer>();
  let start = bytes.indexOf("\n") + 1;
  for (const [name, length] of JSON.parse(bytes.toString("utf8", 0, start))) {
    chunks.set(name, bytes.subarray(start, start + length));
    start += length;
  }
  return start === bytes.length ? chunks : new Map();
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
