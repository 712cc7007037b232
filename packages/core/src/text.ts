export { canonicalJson, counted, digest, head, shorten, tail } from "@openclaw/internal";
