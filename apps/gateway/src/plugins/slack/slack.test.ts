import { channelSuite } from "@openclaw/channels/testing";
import { expect, it } from "vitest";
import { slackServer } from "../../../../../tooling/e2e/src/support/slack.js";
import { exec, testGateway, WORKSPACE } from "../../gateway.fixture.js";
import { ASKING, memoryNotes, started, until } from "../channels/app.fixture.js";
import { slackChannel } from "./channel.js";
import { plainOf } from "./markup.js";

it.each(Object.entries(channelSuite))("%s", async (_, check) => {
  const api = await started(slackServer);
  await check({
    channel: slackChannel({ ...api.config, rooms: [], notes: memoryNotes() }),
    chat: { to: "D1" },
    say: (text) => api.say(text),
    read: () => api.texts().map((text) => plainOf(text.replaceAll("```", ""))),
    throttle: () => Object.assign(api.state, { throttled: true }),
  });
});

async function withBot(keys, config, files) {
  const api = await started(slackServer);
  const gateway = await testGateway(
    { channels: { slack: { ...api.config, ...keys } }, ...config },
    { files },
  );
  await gateway.serve();
  return { ...gateway, api };
}

it("answers a mention once, in its thread and markup, with the workspace's agent", async () => {
  const config = {
    agents: { list: [{ id: "main", default: true }, { id: "team" }] },
    bindings: [{ agentId: "team", match: { channel: "slack", teamId: "T1" } }],
  };
  const { api, script, model, sent, request } = await withBot(
    { channels: { C1: { users: ["U2"] } } },
    config,
  );
  script("**Hi** <!channel>, see [this](https://example.com/a)");
  api.say("<@UBOT> unlisted", { channel: "C2" });
  api.say("a &lt; b", { channel: "C1", user: "U3", thread_ts: "1.0" });
  const event = api.say("<@UBOT> hello", { channel: "C1", user: "U2", thread_ts: "1.0" });
  expect(await until(() => api.sent("C1")[0])).toMatchObject({
    text: "*Hi* &lt;!channel&gt;, see <https://example.com/a|this>",
    thread_ts: "1.0",
    unfurl_links: "false",
  });
  api.push("events_api", { event: { type: "message", ...event } });
  await until(() => api.unacknowledged.size === 0);
  expect(model.requests).toHaveLength(1);
  expect(sent().at(-1)).toContain('"name-of-U3": "a < b"');
  expect(JSON.stringify(await request("sessions.list", { agentId: "team" }))).toContain(
    "agent:team:slack:group",
  );
});

it("reads what Slack gave up on, asks with buttons and sends files", async () => {
  const { api, script } = await withBot({ streaming: "off" }, ASKING, { [`${WORKSPACE}/a.txt`]: "A file." });
  script("Hello.", exec("true"), "MEDIA:a.txt");
  api.say("Hello");
  await until(() => api.sent()[0]);
  api.drop();
  api.say("Run it");
  api.unacknowledged.clear();
  const message = await until(() => api.sent()[1]);
  api.push("interactive", {
    user: { id: "U1" },
    channel: { id: "D1" },
    message,
    actions: message.blocks.at(-1).elements,
  });
  expect(await until(() => api.uploads[0])).toContain("A file.");
});

it("is added with a manifest, and names a missing scope", async () => {
  const api = await started(slackServer);
  const { request } = await testGateway();
  expect((await request("channels.guide", { channel: "slack" })).steps).toContain(
    '"socket_mode_enabled": true',
  );
  expect(await request("channels.add", { channel: "slack", ...api.config })).toMatchObject({ bot: "@claw" });
  api.state.scopes.shift();
  expect((await request("channels.status", { probe: true })).accounts[0].problem).toMatch(
    /^It lacks the scopes chat:write\. [^.]*\.$/,
  );
});
