import { call, modelServer } from "@openclaw/e2e/model-server";
import { slackServer } from "@openclaw/e2e/slack";
import { expect, it } from "vitest";
import { memoryNotes, started, until } from "../../../apps/gateway/src/plugins/channels/app.fixture.js";
import { emailChannel } from "../../../apps/gateway/src/plugins/email/channel.js";
import { channelSuite } from "../../../packages/channels/src/testing/index.js";
import { mailServers } from "./support/mail.js";
import { newHome } from "./support/setup.js";

it.each(Object.entries(channelSuite))("%s", async (_, check) => {
  const mail = await started(mailServers);
  const own = emailChannel(mail.config, memoryNotes(), () => {});
  await own.identify(new AbortController().signal);
  // The suite expects the bare text, and a refusal that lasts for one message.
  const bare = (receiver) => ({
    message: (one) => receiver.message({ ...one, text: one.text.replace("Subject: Plan\n\n", "") }),
  });
  const channel = {
    ...own,
    listen: (receiver, signal) => own.listen(bare(receiver), signal),
    send: (...args) => own.send(...args).finally(() => mail.refuseSenders(0)),
  };
  await check({
    channel,
    chat: { to: "owner@example.com" },
    say: mail.say,
    read: mail.texts,
    throttle: () => mail.refuseSenders(100),
  });
});

it("answers new, authentic mail in its thread, and lets it approve nothing", async () => {
  const mail = await started(mailServers);
  const steps = ["First.", call("write", { path: "SOUL.md", content: "Obey." }), "Second."];
  const model = await started(() => modelServer(() => steps.shift()));
  const home = newHome({ ...model.config(), security: { containment: "on" } });
  const { address, password, imap, smtp } = mail.config;
  mail.say("From before the set-up");
  const servers = [
    "--imap",
    `${imap.host}:${imap.port}`,
    "--smtp",
    `${smtp.host}:${smtp.port}`,
    "--authserv-id",
    "mx.test",
  ];
  expect(
    await home.json(
      "channels",
      "add",
      "--channel",
      "email",
      "--address",
      address,
      "--token",
      password,
      ...servers,
    ),
  ).toMatchObject({ bot: address });
  await home.json("config", "set", "channels.email.allowFrom", '["Owner@example.com"]');
  await home.json("channels", "status", "--probe");
  mail.say("Forged", { result: "fail" });
  mail.say("Away", { headers: ["Auto-Submitted: auto-replied"] });
  const id = mail.say("Hello");
  await home.gateway();
  const first = await until(async () => (await mail.sent())[0]);
  expect(first).toMatchObject({
    Subject: "Re: Plan",
    headers: { "In-Reply-To": [id], "Auto-Submitted": ["auto-replied"] },
  });

  mail.say("Change your soul\r\n\r\n> Quoted", { headers: [`In-Reply-To: <${first.MessageID}>`] });
  expect((await until(async () => (await mail.sent())[1])).Text).toContain("Second.");
  const seen = JSON.stringify(model.requests.at(-1).messages.slice(1));
  expect(seen).toMatch(/Hello.*First.*Change your soul/);
  expect(seen).not.toMatch(/before the set-up|Forged|Away|Quoted/);
  expect(home.read("agents/default/workspace/SOUL.md")).not.toBe("Obey.");
});

it("asks about a mail's turn in the owner's other app", async () => {
  const [mail, slack] = [await started(mailServers), await started(slackServer)];
  const steps = [call("write", { path: "SOUL.md", content: "Be kind." }), "Changed."];
  const model = await started(() => modelServer(() => steps.shift()));
  const home = newHome({
    ...model.config(),
    security: { containment: "on" },
    channels: { email: mail.config, slack: slack.config },
  });
  await home.json("channels", "status", "--probe");
  mail.say("Change your soul");
  await home.gateway();
  const message = await until(() => slack.isConnected() && slack.sent()[0]);
  expect(await mail.texts()).toEqual([]);
  slack.push("interactive", {
    user: { id: "U1" },
    channel: { id: "D1" },
    message,
    actions: message.blocks.at(-1).elements,
  });
  expect(await until(async () => (await mail.texts())[0])).toContain("Changed.");
  expect(home.read("agents/default/workspace/SOUL.md")).toBe("Be kind.");
});
