import type { Gateway } from "../../gateway.js";
import { warn } from "../../terminal/output.js";

const NAMED = 3;

/** One line, however old the config is. */
export async function warnOfIgnoredKeys(gateway: Gateway): Promise<void> {
  const { ignored, unmigrated } = await gateway.request("agent.ready", {});
  if (unmigrated.length > 0)
    warn(`Not carried over yet: ${unmigrated.join(", ")}. See \`openclaw migrate --dry-run\`.`);
  if (ignored.length === 0) return;
  const more = ignored.length > NAMED ? ` and ${ignored.length - NAMED} more` : "";
  warn(
    `Ignoring unknown config keys: ${ignored.slice(0, NAMED).join(", ")}${more}. See \`openclaw doctor\`.`,
  );
}
