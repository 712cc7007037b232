// The published pi package, on which OpenClaw's JSONL sessions are built. Its entry point would load a whole
// terminal program, so only the reader's own module is imported.
const root = new URL("../../node_modules/@mariozechner/pi-coding-agent/dist/core/", import.meta.url);

export const { SessionManager, buildSessionContext } = await import(new URL("session-manager.js", root).href);
export const { convertToLlm } = await import(new URL("messages.js", root).href);

/** The messages that pi would send to a model to continue a transcript. */
export const piContext = (path) => convertToLlm(SessionManager.open(path).buildSessionContext().messages);
