import { buildCli } from "./build-cli.js";
import { handOver } from "./workspace.js";

buildCli();
handOver("packages/cli/dist/openclaw.js");
