// Usage: npm run check:packaging. Uses the packages as someone would who has only their tarballs, or the git URL.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { call, modelServer, textOf } from "@openclaw/e2e/model-server";
import { publishedPackages, root } from "./packages.js";

const MAX_CLI_MB = 25;
const scratch = mkdtempSync(join(tmpdir(), "openclaw-packaging-"));
const packages = publishedPackages();
const tarballOf = (name) => join(scratch, `${name.replace("@openclaw/", "")}.tgz`);

/** Keeps how npm reaches its registry, and nothing else of this user or this checkout. */
const npmSetting = (name) => execFileSync("npm", ["config", "get", name], { encoding: "utf8" }).trim();
const outside = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => /PROXY$|CA_CERTS$|^TMPDIR$/i.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(delimiter),
  npm_config_registry: npmSetting("registry"),
  npm_config_userconfig: npmSetting("userconfig"),
  npm_config_loglevel: "error",
  npm_config_audit: "false",
  npm_config_cache: join(scratch, "npm-cache"),
};

/** An empty folder that is both the home and the working directory of what runs in it. */
function place(name, files = {}) {
  const dir = join(scratch, name);
  mkdirSync(dir);
  for (const [file, content] of Object.entries(files))
    writeFileSync(join(dir, file), typeof content === "string" ? content : JSON.stringify(content));
  const options = { cwd: dir, env: { ...outside, HOME: dir } };
  return { dir, options, run: (command, ...args) => run(command, args, options) };
}

async function run(command, args, options) {
  const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const [stdout, stderr] = [child.stdout.toArray(), child.stderr.toArray()];
  const [code] = await once(child, "close");
  const output = Buffer.concat(await stdout).toString();
  assert.equal(code, 0, `${command} ${args.join(" ")}\n${output}${Buffer.concat(await stderr)}`);
  return output;
}

/** A project that depends on one of our packages. The others that it needs come from their tarballs too. */
async function projectWith(name, files = {}, devDependencies = {}) {
  const overrides = Object.fromEntries(packages.map((one) => [one.name, `file:${tarballOf(one.name)}`]));
  const manifest = { type: "module", dependencies: { [name]: overrides[name] }, devDependencies, overrides };
  const project = place(`${name.replace("@openclaw/", "")}-${Object.keys(files).length}`, {
    "package.json": manifest,
    ...files,
  });
  await project.run("npm", "install");
  return project;
}

async function runsATurn({ dir, run }, ...openclaw) {
  const model = await modelServer(() => "안녕하세요");
  try {
    mkdirSync(join(dir, ".openclaw"));
    writeFileSync(join(dir, ".openclaw/openclaw.json"), JSON.stringify(model.config()));
    assert.equal(await run(...openclaw, "agent", "-m", "안녕"), "안녕하세요\n");
  } finally {
    model.close();
  }
}

const tool = (name) => join(root, name === "pnpm" ? "" : "tooling/release", "node_modules/.bin", name);
const npx = ["npx", "--yes", `--package=${tarballOf("@openclaw/cli")}`, "openclaw"];
const user = place("npx");

const CHECKS = {
  async "Every package packs"() {
    for (const { name, folder } of packages)
      await run(tool("pnpm"), ["pack", "--out", tarballOf(name)], { cwd: folder });
    return `${packages.length} tarballs`;
  },

  async "publint and attw find nothing"() {
    for (const { name, entries } of packages) {
      await run(tool("publint"), [tarballOf(name), "--strict"]);
      if (entries.length > 0) await run(tool("attw"), [tarballOf(name), "--profile", "esm-only"]);
    }
  },

  "npx runs a turn": () => runsATurn(user, ...npx),

  async "npx finds the bundled skills"() {
    const { skills } = JSON.parse(await user.run(...npx, "skills", "list", "--json"));
    assert.deepEqual(
      skills.map(({ name }) => name).sort(),
      readdirSync(join(root, "packages/skills/bundled")).sort(),
    );
    return `${skills.length} skills`;
  },

  async "npx installs the manual's plugin, and runs its tool and its guard"() {
    const [, source] = /```ts\n(.*?)```/s.exec(readFileSync(join(root, "docs/writing-a-plugin.md"), "utf8"));
    const steps = [call("shipping_price", { kg: 3 }), call("write", { path: "rates.csv", content: "0" })];
    const model = await modelServer(() => steps.shift() ?? "Done.");
    const { dir, run } = place("plugin");
    try {
      for (const folder of [".openclaw", "shipping"]) mkdirSync(join(dir, folder));
      writeFileSync(join(dir, ".openclaw/openclaw.json"), JSON.stringify(model.config()));
      writeFileSync(join(dir, "shipping/index.ts"), source);
      await run(...npx, "plugins", "install", "./shipping", "--yes");
      await run(...npx, "config", "set", "plugins.entries.shipping.config.pricePerKg", "5");
      await run(...npx, "agent", "-m", "What does a parcel of 3 kg cost?");
      const results = model.requests
        .at(-1)
        .messages.filter(({ role }) => role === "tool")
        .map(textOf);
      assert.equal(results[0], "3 kg costs 15 euros.");
      assert.match(results[1], /Denied: Only people change the rates/);
    } finally {
      model.close();
    }
  },

  async "npx serves the web page"() {
    const args = [...npx.slice(1), "gateway", "--port", "0", "--json"];
    const gateway = spawn("npx", args, { ...user.options, detached: true });
    try {
      const { url } = JSON.parse((await once(gateway.stdout, "data"))[0]);
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
      assert.match((await fetch(new URL(script, url))).headers.get("content-type"), /javascript/);
    } finally {
      process.kill(-gateway.pid);
      await once(gateway, "close");
    }
  },

  async [`The installed CLI is one package of at most ${MAX_CLI_MB} MB`]() {
    const { dir, run } = await projectWith("@openclaw/cli");
    const megabytes =
      readdirSync(join(dir, "node_modules"), { recursive: true }).reduce(
        (sum, path) => sum + statSync(join(dir, "node_modules", path)).size,
        0,
      ) / 1e6;
    assert.equal((await run("npm", "ls", "--all", "--parseable")).trim().split("\n").slice(1).length, 1);
    assert.ok(megabytes <= MAX_CLI_MB, `${megabytes} MB`);
    return `${megabytes.toFixed(1)} MB`;
  },

  async "A TypeScript project with core alone checks and runs the README's example"() {
    const [, example] = /```ts\n(.*?)```/s.exec(readFileSync(join(root, "README.md"), "utf8"));
    const compilerOptions = { strict: true, module: "NodeNext", target: "ES2023", types: ["node"] };
    const { run } = await projectWith(
      "@openclaw/core",
      { "main.ts": example, "tsconfig.json": { compilerOptions } },
      { typescript: "6", "@types/node": "20" },
    );
    await run("npx", "tsc");
    assert.equal(await run("node", "main.js"), "Clear and cold.\n");
  },

  async "Each library imports alone, with all that it loads later"() {
    const libraries = packages.filter(({ entries }) => entries.length > 0);
    for (const { name, entries } of libraries) {
      const { dir, run } = await projectWith(name);
      const built = join(dir, "node_modules", name, "dist");
      const modules = readdirSync(built, { recursive: true }).filter((file) => file.endsWith(".js"));
      const all = [
        ...entries.map((entry) => entry.specifier),
        ...modules.map((file) => pathToFileURL(join(built, file))),
      ];
      await run("node", "--input-type=module", "-e", all.map((one) => `await import("${one}");`).join(""));
    }
    return `${libraries.length} packages`;
  },

  async "npm install -g from the git URL of the last commit runs a turn"() {
    const global = place("global");
    await global.run("npm", "install", "-g", "--prefix", global.dir, `git+${pathToFileURL(root)}`);
    await runsATurn(global, join(global.dir, "bin/openclaw"));
  },
};

try {
  for (const [name, check] of Object.entries(CHECKS)) {
    try {
      const detail = await check();
      console.log(`ok  ${name}${detail ? ` (${detail})` : ""}`);
    } catch (error) {
      process.exitCode = 1;
      console.error(`FAILED  ${name}\n${error.message}`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
