export { applyPatch } from "./apply-patch.js";
export { edit } from "./edit.js";
export { wantedByFiles, writesOf } from "./foresee.js";
export { ls } from "./ls.js";
export { read } from "./read.js";
export { openView } from "./view.js";
export { write } from "./write.js";
