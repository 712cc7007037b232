import { readdirSync, symlinkSync } from "node:fs";
import { connect } from "@openclaw/protocol";
import { describe, expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { drawn, pdf, png } from "../../../../../tooling/e2e/src/support/sample-files.js";
import { call, testGateway, WORKSPACE } from "../../gateway.fixture.js";

const upload = (fileName, bytes) => ({ fileName, content: Buffer.from(bytes).toString("base64") });
const send = (gateway, attachments, more = {}) =>
  gateway.client.request(
    "agent",
    { message: "Look", attachments, idempotencyKey: crypto.randomUUID(), ...more },
    { onAccepted() {} },
  );
const lastRequest = ({ model }) => JSON.stringify(model.requests.at(-1).messages);
const stored = (gateway) => readdirSync(gateway.path("agents/default/attachments"));
const PHOTO = png(40, 30);

describe("attachments", () => {
  it("are stored once, and reach the model again in later turns and in a replay", async () => {
    const gateway = await testGateway();
    const files = [
      upload("a.png", PHOTO),
      upload("b.png", PHOTO),
      upload("lease.pdf", pdf([drawn("Deposit")])),
    ];
    const { sessionId } = (await send(gateway, files, { message: "" })).result.meta.agentMeta;
    const first = gateway.model.requests[0].messages;
    expect(lastRequest(gateway)).toContain(`data:image/png;base64,${PHOTO.toString("base64")}`);
    expect(gateway.sent().at(-1)).toMatch(/lease\.pdf.*Deposit/s);

    const transcript = gateway.read(`agents/default/sessions/${sessionId}.jsonl`);
    expect(transcript).toContain('"from":{"sender":"owner","chatApp":false,"forwarded":false}');
    expect(transcript).not.toContain(PHOTO.toString("base64"));
    expect(transcript).not.toContain("Deposit");
    expect(stored(gateway)).toHaveLength(3);

    await gateway.open().request("agent", { message: "More", idempotencyKey: "2" }, { onAccepted() {} });
    expect(gateway.model.requests[1].messages.slice(0, first.length)).toEqual(first);
    await gateway.request("replay.run", { sessionId });
    expect(gateway.model.requests[2].messages.at(-1)).toEqual(first.at(-1));
    await gateway.request("replay.save", { sessionId, name: "lease", context: 1 });
    expect(gateway.read(`${WORKSPACE}/checks/lease.yaml`)).toContain("Deposit");
  });

  it("give the start of a long text, and the way to the rest", async () => {
    const gateway = await testGateway();
    await send(gateway, [
      upload("log", Array.from({ length: 20_000 }, (_, at) => `line ${at + 1}\n`).join("")),
    ]);
    const [, last, path, offset] = /line (\d+)\n.*read (\S+) with offset=(\d+)/.exec(gateway.sent().at(-1));
    await gateway.say("Go on", call("read", { path, offset: Number(offset), limit: 1 }));
    expect(gateway.sent().at(-1)).toMatch(new RegExp(`^line ${Number(last) + 1}\n`));
  });

  it("that cannot be read are named to both sides, and lose nothing", async () => {
    const gateway = await testGateway();
    const { result } = await send(gateway, [
      upload("a.docx", "junk"),
      upload("../a.csv", [0xc0, 0xcc, 0xb8, 0xa7]),
    ]);
    expect(result.meta.notices).toEqual(["a.docx is damaged, or is no DOCX file."]);
    const [, path] = /is damaged.*not UTF-8.*read (\S+) with.*saved as inbound\/\w+-a\.csv/s.exec(
      gateway.sent().at(-1),
    );
    await gateway.say("Korean", call("read", { path, encoding: "euc-kr" }));
    expect(gateway.sent().at(-1)).toBe("이름");
    await expect(send(gateway, [{ content: "not base64!" }])).rejects.toThrow("not base64");
  });

  it("do not break a session when they are rejected, or too many", async () => {
    const gateway = await testGateway();
    gateway.script({ status: 400, error: "bad picture" });
    await send(gateway, [upload("a.png", PHOTO)]);
    await gateway.say("Again");
    expect(lastRequest(gateway)).not.toContain("base64");

    const roomy = await testGateway();
    await send(roomy, Array(82).fill(upload("a.png", PHOTO)));
    expect(lastRequest(roomy).match(/base64,/g)).toHaveLength(80);
  });

  it("go when the last transcript that names them is purged", async () => {
    const gateway = await testGateway();
    await send(gateway, [upload("a.png", PHOTO), upload("secret.txt", "secret")], { sessionKey: "one" });
    await send(gateway, [upload("a.png", PHOTO)], { sessionKey: "two" });
    await gateway.request("sessions.delete", { key: "one" });
    expect(stored(gateway)).toHaveLength(2);
    await expect
      .poll(() => gateway.request("sessions.files.cleanup", { olderThanDays: 0, enforce: true }))
      .toMatchObject({ attachments: { files: 1, bytes: 6 } });
    await send(gateway, [], { sessionKey: "two" });
    expect(lastRequest(gateway)).toContain(PHOTO.toString("base64"));
  });

  it("come through both OpenAI routes", async () => {
    const endpoints = { chatCompletions: { enabled: true }, responses: { enabled: true } };
    const gateway = await testGateway({ gateway: { http: { endpoints } } });
    const { post } = await gateway.serve();
    const file = { filename: "a.txt", file_data: `data:text/plain;base64,${btoa("Agenda")}` };
    await post("/v1/chat/completions", { messages: [{ role: "user", content: [{ type: "file", file }] }] });
    await post("/v1/responses", { input: [{ role: "user", content: [{ type: "input_file", ...file }] }] });
    expect(
      gateway.model.requests.map(({ messages }) => /a\.txt.*Agenda/.test(JSON.stringify(messages))),
    ).toEqual([true, true]);
  });
});

describe("files back", () => {
  const files = {
    [`${WORKSPACE}/보고 서.html`]: "<script>1</script>",
    [`${WORKSPACE}/a.png`]: PHOTO,
    "~/own.txt": "own",
  };

  it("are named by their paths", async () => {
    const gateway = await testGateway({}, { files });
    const reply =
      "MEDIA:보고 서.html\n[a](a.png) [b](../../../openclaw.json) [c](https://a.example)\n```\nMEDIA:SOUL.md\n```";
    const { result } = await gateway.say("Send", reply);
    expect(result.meta.files).toEqual(
      ["보고 서.html", "a.png"].map((name) => gateway.path(`${WORKSPACE}/${name}`)),
    );
  });

  it("are served only by a signed link, and never as a page", async () => {
    const gateway = await testGateway({}, { files });
    symlinkSync(gateway.path("~/own.txt"), gateway.path(`${WORKSPACE}/link.txt`));
    const { url, token, ws } = await gateway.serve();
    const client = await connect({ url: ws, token, WebSocket });
    onTestFinished(() => client.close());
    const paths = ["%EB%B3%B4%EA%B3%A0%20%EC%84%9C.html", "a.png", "link.txt", "../../../openclaw.json", "."];
    const [page, picture, ...others] = (await client.request("attachments.linkFiles", { paths })).files;
    expect(others).toEqual([]);
    const response = await fetch(url + page.url);
    expect(await response.text()).toBe("<script>1</script>");
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "content-type": "application/octet-stream",
      "content-disposition": expect.stringMatching(/^attachment;/),
      "content-security-policy": expect.stringMatching(/^sandbox;/),
    });
    expect((await fetch(url + picture.url)).headers.get("content-type")).toBe("image/png");
    expect((await fetch(`${url}${page.url.split(".")[0]}.${picture.url.split(".")[1]}`)).status).toBe(403);
  });
});

it("gives an attachment back, to a client and through a link", async () => {
  const { request, url } = await (await testGateway()).serve();
  const content = Buffer.from("the minutes").toString("base64");
  const attachments = [{ fileName: "minutes.txt", mimeType: "text/plain", content }];
  await request("chat.send", { message: "Read", idempotencyKey: "one", attachments });
  const { entries } = await request("sessions.get", { key: "main" });
  const { id } = entries
    .flatMap(({ entry }) => entry.input?.content ?? entry.content ?? [])
    .find((block) => block.attachment).attachment;
  expect(await request("attachments.get", { id })).toEqual({ content });
  const link = await request("attachments.link", { id, name: "minutes.txt", mimeType: "text/plain" });
  expect(await (await fetch(url + link.url)).text()).toBe("the minutes");
});
