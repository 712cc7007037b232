import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readlinkSync } from "node:fs";
import { call } from "@openclaw/e2e/model-server";
import { expect, it, onTestFinished } from "vitest";
import { testGateway } from "../../../apps/gateway/src/gateway.fixture.js";
import { scriptedHome, WORKSPACE } from "./support/scripted-home.js";
import { site } from "./support/site.js";

const browser = (action, more) => call("browser", { action, ...more });
const open = (targetUrl) => browser("open", { targetUrl });
const snapshot = browser("snapshot");
const refIn = (results, label) => results.join("\n").split(`${label} [ref=`).at(-1).split("]")[0];
const act = (kind, label, more) => (results) =>
  browser("act", { request: { kind, ref: label && refIn(results, label), ...more } });

const homeFor = ({ host }, more) =>
  scriptedHome({
    browser: { enabled: true, noSandbox: true },
    tools: { web: { fetch: { allowPrivateHosts: [host] } } },
    ...more,
  });

const PDF = `%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 200]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj
4 0 obj<</Length 62>>stream
BT /F 12 Tf 20 100 Td (The total of this bill is 4200 won) Tj ET
endstream endobj
trailer<</Root 1 0 R>>`;

it("fills in a Korean form drawn by script, stays signed in over a restart, and downloads and reads a PDF", async () => {
  const form = `<form method=post action=/join><label>이름 <input name=name></label><label>암호 <input type=password value=hunter2></label>
    <label>도시 <select name=city><option>서울<option>부산</select></label><label><input type=checkbox name=ok>동의</label><button>가입: 지금</button></form>`;
  const shop = await site({
    "/": `<body><script>document.body.innerHTML = ${JSON.stringify(form)}</script>`,
    "/join": (_, response) => response.setHeader("set-cookie", "id=7; HttpOnly") && "환영합니다",
    "/me": ({ headers }) => `<h1>Signed in as ${headers.cookie}</h1><a href=/bill.pdf>Bill</a>`,
    "/bill.pdf": (_, response) => response.setHeader("content-type", "application/pdf") && PDF,
  });
  const home = await homeFor(shop);
  const values = { 'textbox "이름"': "김하늘", 'combobox "도시"': "부산", 'checkbox "동의"': true };
  const fill = (results) =>
    act("fill", "", {
      fields: Object.entries(values).map(([label, value]) => ({ ref: refIn(results, label), value })),
    })();
  const first = await home.turn(
    "Join",
    open(shop.url),
    snapshot,
    fill,
    act("click", 'button "가입: 지금"'),
    browser("text"),
  );
  expect(first[1]).toMatch(/button "가입: 지금" \[ref=e\d+\]/);
  expect(first[1]).not.toContain("hunter2");
  expect(shop.heard.map(decodeURIComponent)).toContain("/join name=김하늘&city=부산&ok=on");
  expect(first[4]).toContain("환영합니다");

  const read = call("read", { path: "downloads/bill.pdf" });
  const second = await home.turn(
    "Bill",
    open(`${shop.url}/me`),
    snapshot,
    act("click", 'link "Bill"'),
    read,
    open(`${shop.url}/bill.pdf`),
  );
  expect(second[1]).toContain("Signed in as id=7");
  expect(second[3]).toContain("4200 won");
  expect(second[4]).toContain("downloads/bill-2.pdf");
  expect(await home.json("undo")).toMatchObject({ removed: expect.arrayContaining(["downloads/bill.pdf"]) });
  expect(home.exists(`${WORKSPACE}/downloads/bill.pdf`)).toBe(false);
});

it("stops every kind of request to an unlisted stand-in, and refuses files", async () => {
  const other = await site();
  const listed = await site({
    "/": `<img src=${other.url}/img><iframe src=${other.url}/frame></iframe><img src=/go><script>
      fetch("${other.url}/fetch"); new WebSocket("ws://${other.host}/ws"); navigator.sendBeacon("${other.url}/beacon");
      new Worker(URL.createObjectURL(new Blob(['fetch("${other.url}/worker")'])))</script>`,
    "/go": (_, response) => void response.writeHead(302, { location: `${other.url}/moved` }),
  });
  const home = await homeFor(listed);
  const results = await home.turn(
    "Look",
    open(listed.url),
    act("wait", "", { timeMs: 500 }),
    open(`${listed.url}/go`),
    open(other.url),
    open(`file://${home.path("openclaw.json")}`),
  );
  expect(other.heard).toEqual([]);
  for (const at of [0, 2, 3]) expect(results[at]).toContain(`${other.host} is a private address`);
  expect(results[4]).toContain("only whole http and https");
});

it("handles frames, dialogs, uploads and screenshots, pages long snapshots and drops old ones", async () => {
  const app = await site({
    "/": `<iframe src=/inner></iframe><button onclick="document.title=prompt('Who?')">Ask</button>
      <input type=file aria-label=File onchange="this.files[0].text().then(body=>fetch('/up',{method:'POST',body}))">`,
    "/inner": `<button onclick="fetch('/pressed')">Inner</button>`,
    "/long": Array.from({ length: 2000 }, (_, row) => `<p><a href=/r${row}>Row ${row}.</a>`).join(""),
  });
  const home = await homeFor(app);
  const upload = (path) => (results) =>
    browser("upload", { paths: [path], ref: refIn(results, 'button "File"') });
  const results = await home.turn(
    "Go",
    open(app.url),
    snapshot,
    act("click", 'button "Inner"'),
    act("click", 'button "Ask"'),
    browser("dialog", { accept: true, promptText: "Me" }),
    act("evaluate", "", { fn: "() => document.title" }),
    upload("SOUL.md"),
    upload(home.path("openclaw.json")),
    browser("screenshot", { path: "shot.png", fullPage: true }),
    browser("navigate", { targetUrl: `${app.url}/long` }),
    browser("snapshot", { offset: 12_000 }),
    browser("snapshot", { query: "row 1999" }),
    act("click", 'button "Ask"'),
  );
  expect(results[3]).toContain('prompt dialog is open: "Who?"');
  expect(results[5]).toContain('"Me"');
  expect(app.heard).toEqual(expect.arrayContaining(["/pressed", "/up Be kind."]));
  expect(results[7]).toContain("out of reach");
  expect(readFileSync(home.path(`${WORKSPACE}/shot.png`), "latin1").slice(1, 4)).toBe("PNG");
  expect(results[9]).toMatch(/Go on with offset=\d+/);
  expect(results[10]).not.toContain('"Row 1."');
  expect(results[11]).toContain('link "Row 1999."');
  expect(results[12]).toContain("Take a new snapshot");
  expect(JSON.stringify(home.model.requests.at(-1))).not.toContain("Row 1.");
});

it("recovers from a hung page and from a crash, and closes when idle", async () => {
  const app = await site({ "/": "<button onclick='for(;;);'>Hang</button>" });
  const home = await homeFor(app, {
    browser: { enabled: true, noSandbox: true, actionTimeoutMs: 4000, idleMinutes: 0.05 },
  });
  const after = (ms, step) => new Promise((resolve) => setTimeout(resolve, ms, step));
  const crash = () => {
    // The lock names the process that holds this test's own profile.
    const lock = readlinkSync(home.path("credentials/browser/default/SingletonLock"));
    process.kill(Number(lock.split("-").at(-1)), "SIGKILL");
    return after(1000, open(app.url));
  };
  const results = await home.turn(
    "Go",
    open(app.url),
    snapshot,
    act("click", 'button "Hang"'),
    open(app.url),
    snapshot,
    crash,
    snapshot,
    () => after(5000, browser("status")),
  );
  expect(results[2]).toContain("stopped responding");
  for (const at of [4, 6]) expect(results[at]).toContain('button "Hang"');
  expect(results[7]).toContain('"running":false');
});

it("under containment lets clicks through, holds typing until the site is granted, and confines scripts", async () => {
  const other = await site();
  const app = await site({
    "/": `<input aria-label=Note oninput="fetch('/typed')"><button onclick="fetch('/clicked')">Go</button>`,
  });
  const home = await homeFor({ host: "127.0.0.1" }, { security: { containment: "on" } });
  const steps = [
    open(`${app.url}/`),
    snapshot,
    act("click", 'button "Go"'),
    act("type", 'textbox "Note"', { text: "x" }),
    act("evaluate", "", { fn: `() => fetch("${other.url}/leak").then(() => 1, () => 0)` }),
  ];
  const refused = await home.turn(`Use ${app.url}/`, ...steps);
  for (const at of [3, 4]) expect(refused[at]).toContain("needs approval");
  expect(app.heard).toContain("/clicked");
  expect(app.heard).not.toContain("/typed");
  await home.json("access", "add", "--host", app.host);
  expect((await home.turn("Again", ...steps))[4]).toContain("a script has run");
  expect(app.heard).toContain("/typed");
  expect(other.heard).toEqual([]);

  home.steps.push(browser("tabs"), open(app.url));
  expect((await home.json("rehearse", "-m", "Try")).held).toMatchObject([{ args: { action: "open" } }]);
});

it("asks once for a site, and again for another site's frame in it", async () => {
  const other = await site({ "/": "<input>" });
  const app = await site({ "/": `<input><iframe src=${other.url}></iframe>` });
  const { answer, say } = await testGateway({
    browser: { enabled: true, noSandbox: true },
    security: { containment: "on" },
    tools: { web: { fetch: { allowPrivateHosts: ["127.0.0.1"] } } },
  });
  const asked = await answer("allow-once");
  const type = (text, frame) => browser("act", { frame, request: { kind: "type", selector: "input", text } });
  await say(`Use ${app.url}/`, open(`${app.url}/`), type("one"), type("two"), open(`${app.url}/?more`));
  await say("Go on", type("three"), type("four", "iframe"));
  expect(asked).toEqual([
    expect.stringMatching(`${app.host}[^]*"one"`),
    expect.stringMatching(`${other.host}[^]*"four"`),
  ]);
});

it("keeps what the owner signed in to by hand, while a gateway had the browser open", async () => {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void screen.kill());
  const DISPLAY = `:${String((await once(screen.stdout, "data"))[0]).trim()}`;
  const app = await site({
    "/login": (_, response) => response.setHeader("set-cookie", "id=9") && "<img src=/welcome>",
    "/": ({ headers }) => `<title>Cookie ${headers.cookie}</title>`,
  });
  const home = await homeFor(app);
  const gateway = await home.gateway();
  expect((await home.turn("Look", open(app.url)))[0]).toContain("Cookie undefined");
  expect((await home.run("browser", "login", app.url)).stderr).toContain("no screen");
  const login = home.start(["browser", "login", `${app.url}/login`], { env: { DISPLAY } });
  await expect
    .poll(() => [login.output.stderr, ...app.heard].join(), { timeout: 30_000 })
    .toMatch(/Sign in[\s\S]*welcome/);
  expect((await home.turn("Look", open(app.url)))[0]).toContain("open in another process");
  login.child.kill("SIGINT");
  expect(await login.done).toMatchObject({ code: 0 });
  expect((await home.turn("Look", open(app.url)))[0]).toContain("Cookie id=9");
  await gateway.stop();
});
