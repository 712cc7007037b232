import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

const speak = async ({ client }, sound = "sound") => {
  const attachments = [{ fileName: "-a; b.weird", mimeType: "audio/ogg; codecs=opus", content: btoa(sound) }];
  const params = { message: "", attachments, idempotencyKey: crypto.randomUUID() };
  return (await client.request("agent", params, { onAccepted() {} })).result.meta.notices.join();
};
const program = (script) => ({
  type: "cli",
  command: process.execPath,
  args: ["-e", script, "{{AttachmentPath}}"],
  capabilities: ["audio"],
});

/** Answers as OpenAI documents `/audio/transcriptions`. */
async function transcriber() {
  const forms = [];
  const server = createServer(async (request, response) => {
    const form = await new Response(await buffer(request), { headers: request.headers }).formData();
    forms.push({ url: request.url, key: request.headers.authorization, ...Object.fromEntries(form) });
    response.end(
      JSON.stringify({ text: "내일 회의", usage: { type: "tokens", input_tokens: 900, output_tokens: 100 } }),
    );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;
  return { forms, entry: { provider: "mock", model: "ears", baseUrl, capabilities: ["audio"] } };
}

it("transcribes through an endpoint, once, shows the words and counts them against the cap", async () => {
  const { forms, entry } = await transcriber();
  const media = {
    models: [{ ...entry, model: "eyes", capabilities: ["image"] }, entry],
    audio: { language: "ko" },
  };
  const gateway = await testGateway({ tools: { media }, defaults: { budget: { dailyTokens: 1020 } } });
  expect(await speak(gateway)).toBe("🎤 내일 회의");
  expect(gateway.sent().at(-1)).toContain("내일 회의");
  expect(await speak(gateway)).toBe("🎤 내일 회의");
  expect(await speak(gateway, "other")).toContain("budget.dailyTokens");
  expect(forms).toMatchObject([
    { url: "/v1/audio/transcriptions", key: "Bearer test-key", model: "ears", language: "ko" },
  ]);
  expect([forms[0].file.name, await forms[0].file.text()]).toEqual(["audio.ogg", "sound"]);
});

it("goes on to the next of the older list, and gives a program the recording and no keys", async () => {
  const echo = 'console.log(fs.readFileSync(process.argv[1], "utf8"), process.env.SOME_KEY)';
  const media = { audio: { models: [program("process.exit(1)"), program(echo)] } };
  expect(await speak(await testGateway({ tools: { media } }, { env: { SOME_KEY: "k" } }))).toBe(
    "🎤 sound undefined",
  );
});

it.each([
  [{}, "openclaw config set tools.media.models"],
  [{ models: [{ ...program("setInterval(() => {}, 99)"), timeoutSeconds: 0.05 }] }, "more than 0.05 s"],
  [{ models: [program("console.log(1)")], audio: { scope: { default: "deny" } } }, "scope is set"],
])("tells the sender why nothing was heard with %j", async (media, reason) => {
  const gateway = await testGateway({ tools: { media } });
  expect(await speak(gateway)).toContain(reason);
  expect(gateway.sent().at(-1)).toContain("not transcribed");
});
