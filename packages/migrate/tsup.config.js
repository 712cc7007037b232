import { library } from "@openclaw/tsup-config";

export default library(["src/index.ts", "src/layout/index.ts"]);
