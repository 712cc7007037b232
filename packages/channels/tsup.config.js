import { library } from "@openclaw/tsup-config";

export default library([
  "src/index.ts",
  "src/config/index.ts",
  "src/telegram/index.ts",
  "src/testing/index.ts",
]);
