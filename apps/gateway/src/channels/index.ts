export { configuredAccounts, connect } from "./accounts.js";
export { pairingOf, peopleOn } from "./destination.js";
export { readMedia } from "./files.js";
export { postAndWait } from "./post.js";
export { accountStatuses } from "./status.js";
