export { expandHome, isWithin, realPath, storedPath } from "./paths.js";
export { readTextFile, requireText, type TextFile } from "./text-file.js";
