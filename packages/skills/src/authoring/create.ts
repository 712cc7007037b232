import { join } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { slugOf } from "../install/install.js";
import { exists, placeOf } from "../install/shelf.js";
import { writeFolder } from "../tree/folder.js";

export async function writeNewSkill(skillsDir: string, name: string, description?: string): Promise<string> {
  const slug = slugOf(name);
  const folder = placeOf(skillsDir, slug || name);
  if (exists(folder))
    throw new OpenClawError("skill_exists", `${folder} already exists. Edit it, or choose another name.`);
  const text = `---
name: ${JSON.stringify(slug)}
description: ${JSON.stringify(description?.trim() || "TODO: say what this skill does and when to use it.")}
# metadata:
#   openclaw:
#     requires: { bins: [git] }
#     permissions: { commands: [git log], paths: [reports] }
---
# ${slug}

1. Write the steps here, as you would for a capable newcomer.
2. Say what a good result looks like.
`;
  await writeFolder(folder, new Map([["SKILL.md", { data: Buffer.from(text), executable: false }]]));
  return join(folder, "SKILL.md");
}
