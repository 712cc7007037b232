// Builds the CLI when npm installs this repository from a git URL. pnpm runs this too, from inside that build.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { buildCli } from "./build-cli.js";
import { root } from "./workspace.js";

const { env } = process;

/**
 * npm prepares a git clone by running `npm install` in it. That inherits `-g`, and so links the clone into the
 * global folder. The package is then unpacked through the link, into a clone that npm deletes a moment later.
 */
function unlinkClone() {
  const lib = process.platform === "win32" ? "" : "lib";
  const installed = join(env.npm_config_global_prefix, lib, "node_modules", env.npm_package_name);
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(root)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

if (!env.npm_config_user_agent?.startsWith("pnpm")) {
  // npm sets the variable for that inner install alone, so `npm link` and `npm install -g .` keep their link.
  if (env._PACOTE_NO_PREPARE_) unlinkClone();
  // `npm install -g` and `npx` hand these down, and they would steer the tools that the build fetches.
  for (const name of ["global", "prefix", "location", "package", "call"]) delete env[`npm_config_${name}`];
  buildCli();
}
