export type { Author } from "./author.js";
export { diffOfWrite, type ShownChange } from "./diff.js";
export { type FileVersion, fileHistory, restoreFile } from "./history.js";
export { CHANGE_RECORDS, Recorder, type RecorderOptions } from "./recorder.js";
export { type Applied, type Rehearsal, Rehearsals } from "./rehearsals.js";
export {
  listChanges,
  type Summary,
  showChanges,
  summarise,
  type Undone,
  type UndoRequest,
  undo,
} from "./undo.js";
export {
  type Change,
  /** @deprecated Part of the gateway's own workings, exported by accident. It keeps working. */
  reasonToSkip,
} from "./version.js";
export { type Disk, View } from "./view.js";
export { Views } from "./views.js";
