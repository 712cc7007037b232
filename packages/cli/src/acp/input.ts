import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import type { ContentBlock } from "@agentclientprotocol/sdk";

interface Input {
  message: string;
  attachments: { fileName?: string; mimeType?: string | undefined; content: string }[];
}

/** A prompt as one message. A linked file is only named, so the agent reads it within its grants or not at all. */
export function inputOf(blocks: readonly ContentBlock[]): Input {
  const words: string[] = [];
  const quoted: string[] = [];
  const attachments: Input["attachments"] = [];
  for (const block of blocks) {
    if (block.type === "text") words.push(block.text);
    else if (block.type === "resource_link") words.push(placeOf(block.uri));
    else if (block.type !== "resource") attachments.push({ mimeType: block.mimeType, content: block.data });
    else {
      const { resource } = block;
      const place = placeOf(resource.uri);
      words.push(place);
      if ("text" in resource)
        quoted.push(`<context from=${JSON.stringify(place)}>\n${resource.text}\n</context>`);
      else
        attachments.push({
          fileName: basename(place),
          mimeType: resource.mimeType ?? undefined,
          content: resource.blob,
        });
    }
  }
  const sentence = words.reduce(
    (all, next) => (!all || /\s$/.test(all) || /^\s/.test(next) ? all + next : `${all} ${next}`),
    "",
  );
  return { message: [sentence, ...quoted].join("\n\n"), attachments };
}

function placeOf(uri: string): string {
  try {
    return fileURLToPath(uri) + new URL(uri).hash;
  } catch {
    return uri;
  }
}
