import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import {
  type CallToolResult,
  type ContentBlock,
  ErrorCode,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import type { ToolSpec } from "@openclaw/core";

/** Offered beside the tools of a server that has resources. */
export const RESOURCE_TOOLS: readonly ToolSpec[] = [
  {
    name: "resources_list",
    description: "List this server's resources.",
    parameters: { type: "object", properties: { cursor: { type: "string" } } },
  },
  {
    name: "resources_read",
    description: "Read one of this server's resources.",
    parameters: { type: "object", properties: { uri: { type: "string" } }, required: ["uri"] },
  },
];

export async function callResourceTool(
  client: Client,
  name: string,
  { uri, cursor }: Record<string, unknown>,
  options: RequestOptions,
): Promise<CallToolResult> {
  if (name === "resources_read") {
    if (typeof uri !== "string") throw new McpError(ErrorCode.InvalidParams, 'This needs "uri".');
    const { contents } = await client.readResource({ uri }, options);
    const content = contents.map((resource): ContentBlock => {
      const { mimeType = "" } = resource;
      if (!("blob" in resource)) return { type: "resource", resource };
      if (mimeType.startsWith("image/")) return { type: "image", data: resource.blob, mimeType };
      const isText = /^text\/|json|xml/.test(mimeType);
      return isText
        ? { type: "text", text: Buffer.from(resource.blob, "base64").toString() }
        : { type: "resource", resource };
    });
    return { content };
  }
  const isLater = typeof cursor === "string" && cursor !== "";
  const listed = await client.listResources(isLater ? { cursor } : {}, options);
  // Many servers with resources have no templates, and answer with an error.
  const templates = isLater ? {} : await client.listResourceTemplates({}, options).catch(() => ({}));
  return { content: [{ type: "text", text: JSON.stringify({ ...templates, ...listed }) }] };
}
