export { default } from "@openclaw/tsup-config";
