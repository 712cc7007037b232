import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { channelSuite } from "../testing/index.js";
import { botApi, TOKEN } from "./bot-api.fixture.js";
import { telegram } from "./index.js";
import { plainTextOf } from "./markup.fixture.js";
import { render } from "./render.js";

async function setup(token = TOKEN) {
  const api = await botApi();
  onTestFinished(() => api.close());
  api.open(7);
  return { api, channel: telegram({ token, apiRoot: `${api.url}/` }), chat: { to: "7" } };
}

describe("conformance", () => {
  it.each(Object.entries(channelSuite))("%s", async (_, check) => {
    const { api, channel, chat } = await setup();
    const throttle = () => api.failNext("sendMessage", 429, { retry_after: 1 });
    await check({ channel, chat, throttle, say: (text) => api.say(7, text), read: () => api.texts(7) });
  });
});

it("keeps the token out of its errors", async () => {
  const { api, channel, chat } = await setup("1:wrong-secret");
  await expect(channel.send(chat, { text: "x" })).rejects.toThrow(/does not accept the bot token/);
  api.close();
  const error = await channel.send(chat, { text: "x" }).catch((failure) => failure);
  expect(error.name).toBe("TryLater");
  expect(error.message).not.toContain("wrong-secret");
});

it("sends a picture as a photo, and as a file when the photo is refused", async () => {
  const { api, channel, chat } = await setup();
  const file = { name: "도표.png", bytes: Buffer.from([0, 255, 13, 10]) };
  await channel.send(chat, { file });
  api.failNext("sendPhoto", 400);
  await channel.send(chat, { file });
  await channel.send(chat, { file: { ...file, name: "a.ogg", asVoice: true } });
  expect(api.sent).toMatchObject([{ photo: file }, { document: file }, { voice: { name: "a.ogg" } }]);
});

it("names privacy mode unless it is off or the bot is an admin of every group", async () => {
  const { api, channel } = await setup();
  const ask = (...groups) => channel.deafness(groups, new AbortController().signal);
  api.open(-1);
  expect(await ask("-1")).toContain("/setprivacy");
  api.administers.push(-1);
  expect(await ask("-1")).toBeUndefined();
  expect(await ask("-1", "*")).toContain("privacy mode");
  api.privacyMode = false;
  expect(await ask("*")).toBeUndefined();
});

describe("render", () => {
  it.each([
    ["**注意：**请先备份", "<b>注意：</b>请先备份"],
    ["这是**“重点”**内容，**(必读)**。", "这是<b>“重点”</b>内容，<b>(必读)</b>。"],
    ["**「設定」**を開き、*（任意）*で", "<b>「設定」</b>を開き、<i>（任意）</i>で"],
    ["**注意：**backup ~~旧版。~~新版", "<b>注意：</b>backup <s>旧版。</s>新版"],
    ["***警告！***不要", "<b><i>警告！</i></b>不要"],
    ["2 * 3 个，`**注意：**请`", "2 * 3 个，<code>**注意：**请</code>"],
  ])("styles %s, which has no spaces around its marks", (markdown, html) => {
    expect(render(markdown)).toEqual([html]);
  });

  it("closes and reopens a code block that crosses the limit", () => {
    const code = Array.from({ length: 250 }, (_, n) => `  if (a < b && c) run(${n});`).join("\n");
    const prose = "설명입니다. ".repeat(330).trim();
    const parts = render(`${prose}\n\n\`\`\`ts\n${code}\n\`\`\`\n\nDone.`);
    expect(prose.length + code.length).toBeGreaterThan(9000);
    for (const part of parts) expect(part.length).toBeLessThanOrEqual(4000);
    for (const part of parts)
      expect(part).toMatch(/<pre><code class="language-ts"> {2}if \(a &lt; b &amp;&amp; c\)/);
    expect(parts.map(plainTextOf).join("")).toBe(`${prose}\n\n${code}\n\nDone.`);
  });

  it.each([
    [
      "# Title\n**bold `code`** and ~~gone~~",
      "<b>Title</b>\n\n<b>bold </b><code>code</code> and <s>gone</s>",
    ],
    ["- a\n  - b\n- [x] c", "• a\n  • b\n• ☑ c"],
    ["- [ ] a\n\n- [x] **b**", "• ☐ a\n• ☑ <b>b</b>"],
    ['[x](https://e.test/?a=1&b="2")', '<a href="https://e.test/?a=1&amp;b=&quot;2&quot;">x</a>'],
    [
      "[notes](notes.md) <b>raw</b> snake_case_name",
      "notes (notes.md) &lt;b&gt;raw&lt;/b&gt; snake_case_name",
    ],
    ["> quoted *word*", "<blockquote>quoted <i>word</i></blockquote>"],
    ["3~4일이나 5~6일, ~~7일~~", "3~4일이나 5~6일, <s>7일</s>"],
    ["**회의(월)**는 **취소**", "<b>회의(월)</b>는 <b>취소</b>"],
    ["a\r\nb", "a\nb"],
  ])("shows %j", (markdown, html) => expect(render(markdown)).toEqual([html]));

  it("gives valid parts that fit and lose no word, whatever the Markdown", () => {
    const marks = [
      "**",
      "*",
      "`",
      "\n```\n",
      "\n> ",
      "\n- ",
      "\n\n",
      "~~",
      "[",
      "](https://e.test)",
      "<",
      "&",
      ">",
      " ",
      "\n# ",
    ];
    const piece = fc.constantFrom(...marks, "가", "가".repeat(300), "🦞".repeat(200), "&".repeat(150));
    const count = (text) => text.match(/가|🦞/gu)?.length ?? 0;
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
        const parts = render(pieces.join(""), 500);
        for (const part of parts) expect(part.length).toBeLessThanOrEqual(500);
        expect(count(parts.map(plainTextOf).join(""))).toBe(count(pieces.join("")));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
