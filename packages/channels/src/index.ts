export { ownersOn, roomOf } from "./access/admit.js";
export {
  /** @deprecated Part of the gateway's own workings, exported by accident. It keeps working. */
  idsOn,
} from "./access/ids.js";
export { type Paired, Pairing, type PairingBook } from "./access/pairing.js";
export {
  type Account,
  /** @deprecated Part of the gateway's own workings, exported by accident. It keeps working. */
  findAccount,
} from "./account.js";
export {
  addressOf,
  /** @deprecated Part of the gateway's own workings, exported by accident. It keeps working. */
  addressSchema,
} from "./address.js";
export {
  type Address,
  type Attachment,
  type Button,
  type Channel,
  type Chat,
  ChatMoved,
  type Incoming,
  type Outgoing,
  type OutgoingFile,
  type Receiver,
  type Sender,
  TryLater,
} from "./channel.js";
export { type AccountState, type Hub, startHub } from "./hub.js";
export type { HubOptions } from "./hub-options.js";
export { noteDebts } from "./inbound/replies.js";
export { parseReply, type Reply } from "./outbound/directives.js";
export type { Author, Letter, ReadMedia } from "./outbound/letter.js";
export { Outbox, type OutboxOptions, type Outcome } from "./outbound/outbox.js";
export { tellOwnersNews } from "./outbound/owners-news.js";
export { CHAT_RECORDS } from "./records.js";
