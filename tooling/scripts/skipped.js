// Ends `npm test` by naming what it did not run on this machine.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { findPrograms } from "../postgres/index.js";
import { root } from "./workspace.js";

const isOnPath = (name) => process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, name)));
const hasClients =
  existsSync(join(root, "tooling/e2e/published-clients/node_modules")) &&
  (process.env.NEWER_NODE || Number.parseInt(process.versions.node, 10) >= 22);

const skipped = [
  !isOnPath("bwrap") && "the sandbox, grants and containment of commands, which need bubblewrap",
  !findPrograms() && "PostgreSQL storage, which needs its server",
  !hasClients &&
    "OpenClaw's published clients, which need Node 22 and tooling/e2e/published-clients installed",
  "`npm run test:real`: model, mail and proxy servers, the page in Chromium, Wine, and the slow end-to-end tests",
];
console.log(["Not run here:", ...skipped.filter(Boolean)].join("\n- "));
