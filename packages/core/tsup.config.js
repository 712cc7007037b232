import { library } from "@openclaw/tsup-config";

export default library(["src/index.ts", "src/testing/index.ts"]);
