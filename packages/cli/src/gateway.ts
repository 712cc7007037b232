import { fileURLToPath } from "node:url";
import type { Api } from "@openclaw/gateway";
import type { Client } from "@openclaw/protocol";

export type Gateway = Client<Api>;
export type Result<Name extends keyof Api["methods"]> = Api["methods"][Name]["result"];

export async function openGateway(): Promise<Gateway> {
  const { embedGateway } = await import("@openclaw/gateway");
  return embedGateway({ bundledSkillsDir: fileURLToPath(new URL("skills", import.meta.url)) });
}
