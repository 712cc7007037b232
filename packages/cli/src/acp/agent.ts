import { homedir } from "node:os";
import { isAbsolute, resolve } from "node:path";
import { Readable, Writable } from "node:stream";
import {
  type AgentContext,
  agent,
  type ListSessionsRequest,
  type ListSessionsResponse,
  type NewSessionRequest,
  ndJsonStream,
  PROTOCOL_VERSION,
  RequestError,
} from "@agentclientprotocol/sdk";
import { messageOf } from "@openclaw/core";
import { digest } from "@openclaw/internal";
import { type Gateway, SHIPPED } from "../gateway.js";
import { warn } from "../terminal/output.js";
import { EditorSession } from "./session.js";

const LISTED = 50;

/** Speaks the Agent Client Protocol over stdio, until the editor leaves. A session's id there is its key here. */
export async function serveEditor(
  gateway: Gateway,
  flags: { agent?: string; session?: string },
): Promise<void> {
  const sessions = new Map<string, EditorSession>();
  const agentId = flags.agent;
  gateway.on("session.event", (event) => sessions.get(event.session.sessionKey)?.show(event));
  gateway.on("exec.approval.requested", (approval) =>
    sessions.get(approval.request.sessionKey)?.ask(approval),
  );

  async function enter(
    given: string,
    { cwd, mcpServers }: NewSessionRequest,
    client: AgentContext,
  ): Promise<EditorSession> {
    if (!isAbsolute(cwd)) throw RequestError.invalidParams(undefined, "cwd has to be an absolute path.");
    if (mcpServers.length > 0)
      warn("The editor's MCP servers are not used. Add them with `openclaw mcp set`.");
    const { sessionKey } = await gateway.request("sessions.follow", {
      agentId,
      sessionKey: given,
      alongside: true,
    });
    const session = sessions.get(sessionKey) ?? new EditorSession(gateway, client, sessionKey);
    sessions.set(sessionKey, session);
    await gateway.request("exec.approval.attend", { sessionKey, alongside: true });
    await session.workIn(cwd);
    return session;
  }

  function opened(sessionId: string): EditorSession {
    const session = sessions.get(sessionId);
    if (session) return session;
    throw RequestError.invalidParams(undefined, `The session "${sessionId}" is not open. Load it first.`);
  }

  const stdio = ndJsonStream(
    Writable.toWeb(process.stdout),
    Readable.toWeb(process.stdin) as ReadableStream<Uint8Array>,
  );
  const connection = agent({ name: "openclaw" })
    .onRequest("initialize", () => ({
      protocolVersion: PROTOCOL_VERSION,
      agentInfo: { name: "openclaw", title: "OpenClaw", version: SHIPPED.version },
      agentCapabilities: {
        loadSession: true,
        promptCapabilities: { image: true, audio: true, embeddedContext: true },
        sessionCapabilities: { list: {} },
      },
      authMethods: [],
    }))
    .onRequest("session/new", ({ params, client }) =>
      explained(async () => {
        await gateway.request("agent.ready", {});
        const session = await enter(
          flags.session ?? prefixFor(params.cwd) + crypto.randomUUID(),
          params,
          client,
        );
        session.announceCommands();
        return { sessionId: session.key };
      }),
    )
    .onRequest("session/load", ({ params, client }) =>
      explained(async () => {
        const past = await gateway.request("sessions.get", { agentId, key: params.sessionId, limit: 5000 });
        if (past.sessionKey !== params.sessionId) throw RequestError.resourceNotFound(params.sessionId);
        const session = await enter(past.sessionKey, params, client);
        await session.replay(past.entries);
        session.announceCommands();
        return {};
      }),
    )
    .onRequest("session/list", ({ params }) => explained(() => list(gateway, agentId, params)))
    .onRequest("session/prompt", ({ params }) =>
      explained(() => opened(params.sessionId).prompt(params.prompt)),
    )
    .onNotification("session/cancel", ({ params }) => sessions.get(params.sessionId)?.cancel())
    .connect(stdio);
  await connection.closed;
  await Promise.all([...sessions.values()].map((session) => session.cancel()));
}

/** The folder is part of the key, so that an editor can list one project's sessions. */
function prefixFor(cwd: string): string {
  return `acp:${digest(resolve(cwd)).slice(0, 8)}:`;
}

async function list(
  gateway: Gateway,
  agentId: string | undefined,
  { cwd, cursor }: ListSessionsRequest,
): Promise<ListSessionsResponse> {
  const start = Number(cursor ?? 0);
  if (!Number.isInteger(start) || start < 0)
    throw RequestError.invalidParams(undefined, "This is no cursor of ours.");
  agentId ??= (await gateway.request("agents.list", {})).defaultId;
  const search = `:${cwd ? prefixFor(cwd) : "acp:"}`;
  const { sessions } = await gateway.request("sessions.list", { agentId, search, limit: start + LISTED + 1 });
  const { grants } = await gateway.request("access.list", { agentId });
  // A key that was reset has a row for each of its transcripts, newest first.
  const isLatest = (key: string, at: number): boolean => sessions.findIndex((row) => row.key === key) === at;
  return {
    sessions: sessions
      .filter(
        ({ key }, at) => at >= start && at < start + LISTED && key.includes(search) && isLatest(key, at),
      )
      .map(({ key, label, title, updatedAt }) => ({
        sessionId: key,
        cwd: cwd ?? grants.find(({ sessionKey }) => sessionKey === key)?.target ?? homedir(),
        title: label ?? title,
        updatedAt: new Date(updatedAt).toISOString(),
      })),
    nextCursor: sessions.length > start + LISTED ? String(start + LISTED) : undefined,
  };
}

/** The SDK would show any other error as "Internal error" alone. */
function explained<T>(work: () => Promise<T>): Promise<T> {
  return work().catch((error: unknown) => {
    throw error instanceof RequestError ? error : new RequestError(-32603, messageOf(error));
  });
}
