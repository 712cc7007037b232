export { type MediaOptions, mediaReader } from "./reader.js";
