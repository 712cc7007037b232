import { standIn } from "./stand-in.js";

const TOKEN = "MTAw.discord.test-token";
const BOT = { id: "100", username: "claw", bot: true };
const CHANNELS = {
  501: { type: 1 },
  502: { type: 1 },
  700: { type: 0, guild_id: "7", name: "general" },
  701: { type: 11, guild_id: "7", name: "a thread", parent_id: "700" },
  702: { type: 0, guild_id: "7", name: "other" },
};

/** Discord's HTTP API and gateway, version 10. The private chat of user N is channel 500 + N. */
export async function discordServer() {
  const [messages, events, callbacks] = [[], [], []];
  const state = {
    ids: 1000,
    session: null,
    socket: null,
    throttled: false,
    flags: 1 << 19,
    permissions: "8",
    resumes: 0,
  };
  const refusal = (status, code, message) => [status, { code, message }];

  function dispatch(t, d) {
    if (!state.session) return;
    const event = { op: 0, t, d, s: events.length + 1 };
    events.push(event);
    state.socket?.send(JSON.stringify(event));
  }

  function post(channel_id, fields) {
    const message = {
      id: String(state.ids++),
      channel_id,
      type: 0,
      mentions: [],
      attachments: [],
      content: "",
      ...fields,
    };
    messages.push(message);
    dispatch("MESSAGE_CREATE", message);
    return message;
  }

  async function inChannel(request, id, kind, messageId) {
    if (!CHANNELS[id]) return refusal(404, 10003, "Unknown Channel");
    if (!kind) return [200, { id, ...CHANNELS[id] }];
    if (kind === "typing") return [204];
    const after = Number(new URL(request.url).searchParams.get("after"));
    if (request.method === "GET")
      return [
        200,
        messages
          .filter((one) => one.channel_id === id && one.id > after)
          .slice(0, 100)
          .reverse(),
      ];
    const message = messages.find((one) => one.id === messageId);
    if (messageId && !message) return refusal(404, 10008, "Unknown Message");
    if (request.method === "DELETE") return messages.splice(messages.indexOf(message), 1) && [204];
    if (state.throttled) {
      state.throttled = false;
      return [
        429,
        { message: "You are being rate limited.", retry_after: 0.05, global: false },
        { "retry-after": "0.05" },
      ];
    }
    const form = request.headers.get("content-type").startsWith("multipart") && (await request.formData());
    const body = form
      ? { ...JSON.parse(form.get("payload_json")), file: await form.get("files[0]").text() }
      : await request.json();
    if (body.content?.length > 2000) return refusal(400, 50035, "Invalid Form Body");
    if (!body.content?.trim() && !form) return refusal(400, 50006, "Cannot send an empty message");
    const mention_everyone =
      /@(everyone|here)/.test(body.content) &&
      (body.allowed_mentions?.parse ?? ["everyone"]).includes("everyone");
    const fields = { ...body, mention_everyone, author: BOT };
    return [200, message ? Object.assign(message, fields) : post(id, fields)];
  }

  async function answer(request) {
    const path = new URL(request.url).pathname.replace("/api/v10", "");
    if (/^\/(interactions|webhooks)\//.test(path)) return callbacks.push(await request.json()) && [204];
    if (request.headers.get("authorization") !== `Bot ${TOKEN}`) return refusal(401, 0, "401: Unauthorized");
    if (path.startsWith("/channels/")) return inChannel(request, ...path.split("/").slice(2));
    if (path === "/users/@me/channels")
      return [200, { id: String(500 + Number((await request.json()).recipient_id)) }];
    const found = {
      "/users/@me": BOT,
      "/guilds/7": { id: "7", name: "Home" },
      "/users/@me/guilds": [{ id: "7", name: "Home", permissions: state.permissions }],
      "/applications/@me": { id: BOT.id, flags: state.flags },
      "/applications/100/commands": {},
      "/gateway/bot": {
        url: server.ws,
        shards: 1,
        session_start_limit: { total: 1000, remaining: 1000, reset_after: 1, max_concurrency: 1 },
      },
    }[decodeURIComponent(path)];
    return found ? [200, found] : refusal(404, 0, "404: Not Found");
  }

  const server = await standIn(answer, (socket) => {
    const send = (payload) => socket.send(JSON.stringify(payload));
    send({ op: 10, d: { heartbeat_interval: 41_250 } });
    socket.on("close", (code) => {
      if (code === 1000 || code === 1001) state.session = null;
    });
    socket.on("message", (data) => {
      const { op, d } = JSON.parse(data);
      if (op === 1) return send({ op: 11 });
      if (d.token !== TOKEN) return socket.close(4004);
      if (op === 6) {
        if (d.session_id !== state.session) return send({ op: 9, d: false });
        Object.assign(state, { socket, resumes: state.resumes + 1 });
        for (const event of events.slice(d.seq)) send(event);
        return dispatch("RESUMED", {});
      }
      if (d.intents & (1 << 15) && !state.flags) return socket.close(4014);
      events.length = 0;
      Object.assign(state, { socket, session: crypto.randomUUID() });
      dispatch("READY", {
        user: BOT,
        session_id: state.session,
        resume_gateway_url: server.ws,
        application: { id: BOT.id },
        guilds: [],
      });
    });
  });

  const userOf = (id) => ({ id, username: `user${id}` });
  const sent = (channel = "501") =>
    messages.filter((one) => one.author === BOT && one.channel_id === channel);
  return {
    ...{ ...server, state, sent, callbacks },
    config: { token: TOKEN, apiRoot: `${server.url}/api`, allowFrom: ["1"] },
    isConnected: () => state.socket?.readyState === 1,
    texts: (channel) => sent(channel).map(({ content }) => content),
    say: (content, { from = "1", channel = "501", bot, ...more } = {}) =>
      post(channel, {
        content,
        author: { ...userOf(from), bot },
        mentions: content.includes("<@100>") ? [BOT] : [],
        ...more,
      }),
    interact: (type, data, from = "1") =>
      dispatch("INTERACTION_CREATE", {
        id: String(state.ids++),
        application_id: BOT.id,
        token: "t",
        type,
        data,
        channel: { id: "501" },
        user: userOf(from),
      }),
  };
}
