import shared from "@openclaw/tsup-config";
import { bundleParsers } from "./scripts/bundle-parsers.js";

export default {
  ...shared,
  entry: [...shared.entry, "!src/parsers/**"],
  async onSuccess() {
    await shared.onSuccess();
    await bundleParsers();
  },
};
