import { standIn } from "./stand-in.js";

const [BOT_TOKEN, APP_TOKEN] = ["xoxb-test", "xapp-test"];
const SCOPES =
  "chat:write files:read files:write users:read im:history im:read im:write channels:history channels:read groups:history groups:read";

/** Slack's Web API and Socket Mode. The private chat of user UN is DN. */
export async function slackServer() {
  const [messages, uploads] = [[], []];
  const unacknowledged = new Map();
  const state = { clock: 1_700_000_000, socket: null, throttled: false, scopes: SCOPES.split(" ") };
  const nextTs = () => `${state.clock++}.000100`;
  const find = ({ ts }) => messages.find((one) => one.ts === ts);

  function push(type, payload) {
    const envelope = { envelope_id: crypto.randomUUID(), type, payload };
    if (type === "events_api") unacknowledged.set(envelope.envelope_id, envelope);
    state.socket?.send(JSON.stringify(envelope));
  }

  const methods = {
    "auth.test": () => ({ user: "claw", user_id: "UBOT", bot_id: "BBOT", team_id: "T1" }),
    "apps.connections.open": () => ({ url: server.ws }),
    "users.info": ({ user }) => ({ user: { name: `name-of-${user}` } }),
    "conversations.open": ({ users }) => ({ channel: { id: users.replace("U", "D") } }),
    "conversations.info": ({ channel }) => ({ channel: { id: channel, name: "general", is_member: true } }),
    "conversations.history": ({ channel, oldest, ts }) => ({
      messages: messages
        .filter((one) => one.channel === channel && one.ts > oldest && one.thread_ts === ts)
        .reverse(),
    }),
    "conversations.replies": (params) => methods["conversations.history"](params),
    "chat.postMessage"({ blocks = "[]", ...params }) {
      if (!params.text) return "no_text";
      if (JSON.parse(blocks).some(({ text }) => text?.text.length > 3000)) return "invalid_blocks";
      const message = { ...params, blocks: JSON.parse(blocks), ts: nextTs(), user: "UBOT", bot_id: "BBOT" };
      messages.push(message);
      push("events_api", { event: { type: "message", ...message } });
      return { ts: message.ts };
    },
    "chat.update": (params) =>
      params.text.length > 4000
        ? "msg_too_long"
        : find(params)
          ? Object.assign(find(params), params)
          : "message_not_found",
    "chat.delete": (params) =>
      find(params) ? messages.splice(messages.indexOf(find(params)), 1) && {} : "message_not_found",
    "chat.postEphemeral": () => ({}),
    "files.getUploadURLExternal": () => ({ upload_url: `${server.url}/upload`, file_id: "F1" }),
    "files.completeUploadExternal": () => ({ files: [{ id: "F1" }] }),
  };

  async function answer(request) {
    const name = new URL(request.url).pathname.replace(/^\/(api\/)?/, "");
    if (name === "upload") return uploads.push(await request.text()) && [200, {}];
    const params = Object.fromEntries(new URLSearchParams(await request.text()));
    if (state.throttled && name === "chat.postMessage") {
      state.throttled = false;
      return [429, { ok: false, error: "ratelimited" }, { "retry-after": "1" }];
    }
    const isAllowed =
      request.headers.get("authorization") === `Bearer ${name.startsWith("apps.") ? APP_TOKEN : BOT_TOKEN}`;
    const isLost = params.channel && !/^[CD]\d$/.test(params.channel);
    const result = !isAllowed
      ? "invalid_auth"
      : isLost
        ? "channel_not_found"
        : (methods[name]?.(params) ?? "unknown_method");
    return [
      200,
      typeof result === "string" ? { ok: false, error: result } : { ok: true, ...result },
      { "x-oauth-scopes": state.scopes.join(",") },
    ];
  }

  const server = await standIn(answer, (socket) => {
    state.socket = socket;
    socket.on("message", (data) => unacknowledged.delete(JSON.parse(data).envelope_id));
    for (const envelope of [{ type: "hello" }, ...unacknowledged.values()])
      socket.send(JSON.stringify(envelope));
  });

  const sent = (channel = "D1") => messages.filter((one) => one.user === "UBOT" && one.channel === channel);
  return {
    ...{ ...server, state, sent, push, uploads, unacknowledged },
    config: { botToken: BOT_TOKEN, appToken: APP_TOKEN, apiRoot: `${server.url}/api`, allowFrom: ["U1"] },
    isConnected: () => state.socket?.readyState === 1,
    texts: (channel) => sent(channel).map(({ text }) => text),
    say(text, more) {
      const message = { text, user: "U1", channel: "D1", ts: nextTs(), ...more };
      messages.push(message);
      for (const type of ["message", ...(text.includes("<@UBOT>") ? ["app_mention"] : [])])
        push("events_api", { event: { type, ...message } });
      return message;
    },
  };
}
