import { library } from "@openclaw/tsup-config";

export default library();
