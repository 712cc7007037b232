export { default } from "@openclaw/vitest-config";
