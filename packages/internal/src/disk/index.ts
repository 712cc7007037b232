export { keyStoresIn } from "./key-stores.js";
export { expandHome, isWithin, realPath, storedPath } from "./paths.js";
export { processOwner } from "./process.js";
export { renameOver } from "./rename.js";
export { readTextFile, requireText, type TextFile } from "./text-file.js";
