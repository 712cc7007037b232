import { turbo } from "./workspace.js";

turbo(process.argv.slice(2));
