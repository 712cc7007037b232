// Builds the CLI when npm installs this repository from a git URL. pnpm runs this too, from inside that build.
import { buildCli } from "./build-cli.js";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  // `npm install -g` and `npx` hand these down, and they would steer the tools that the build fetches.
  for (const name of ["global", "prefix", "location", "package", "call"])
    delete process.env[`npm_config_${name}`];
  buildCli();
}
