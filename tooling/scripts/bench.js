import { buildCli } from "./build-cli.js";
import { handOver, turbo } from "./workspace.js";

buildCli();
// The benchmark fills homes through the storage package.
turbo(["build", "--filter=@openclaw/fs-storage..."]);
handOver("tooling/bench/src/main.js");
