export { serial, serialByKey, untilAborted } from "@openclaw/internal";
