import { buildCli } from "./build-cli.js";
import { handOver } from "./workspace.js";

buildCli();
handOver("tooling/bench/src/main.js");
