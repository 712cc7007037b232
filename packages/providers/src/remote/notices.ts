import { estimateRequest, type ModelRequest, modelRef } from "@openclaw/core";
import { toolsLeftOut } from "../schemas/adapt.js";
import type { Quirks } from "./quirks.js";
import type { ModelSpec } from "./spec.js";

const OLLAMA_DEFAULT_WINDOW = 4096;

/** What the model did not get to see. The runtime shows each notice once in a session. */
export function noticesFor(request: ModelRequest, spec: ModelSpec, quirks: Quirks): string[] {
  const notices: string[] = [];
  const ref = modelRef(spec);
  const news = request.messages.slice(request.messages.findLastIndex(({ role }) => role === "assistant") + 1);
  if (quirks.has("no_images") && news.some(({ content }) => content.some(({ type }) => type === "image"))) {
    notices.push(`${ref} cannot see images, so it was told only that there is one.`);
  }
  for (const { name } of toolsLeftOut(request.tools, quirks)) {
    notices.push(
      `${ref} rejected the tools' schemas until "${name}" was left out, so it answers without that tool.`,
    );
  }
  if (news[0]?.role !== "user") return notices;
  if (quirks.has("no_tools") && request.tools.length > 0 && spec.compat?.supportsTools !== false) {
    notices.push(`${ref} cannot call tools, so it answers without them.`);
  }
  const isOllama = spec.provider === "ollama" || /:11434\b/.test(spec.baseUrl);
  if (isOllama && spec.api !== "ollama" && estimateRequest(request) > OLLAMA_DEFAULT_WINDOW) {
    notices.push(
      `The prompt may not fit: on this API Ollama can cut it to ${OLLAMA_DEFAULT_WINDOW} tokens unannounced. Set ${spec.settingName("api")} to "ollama", which sets the window.`,
    );
  }
  return notices;
}
