export { withErrands } from "./broker.js";
export { mover } from "./mover.js";
export { signedIn } from "./signed-in.js";
