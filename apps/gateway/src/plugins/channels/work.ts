// What other files load on first need, so that a turn with no chat app loads none of it.
export { deliver } from "./delivery.js";
export {
  directChat,
  isOwnersChat,
  pairingOf,
  peopleOn,
  recallOwnersChats,
  resolveAddress,
} from "./destination.js";
export { readMedia } from "./files.js";
export { postAndWait, wordingIn } from "./post.js";
export { channelHealth } from "./status.js";
