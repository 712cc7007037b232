import { execFileSync } from "node:child_process";
import { chmodSync, existsSync } from "node:fs";
import { expect, it } from "vitest";
import { call, exec, hasSandbox } from "../../gateway.fixture.js";
import { fetchOf, world } from "./web.fixture.js";

const write = (path, content = "text") => call("write", { path, content });

/** Each job with the questions that it needs the first and the second time, when the owner answers "always". */
const jobs = ({ news, other }) => {
  const page = fetchOf(`${news.url}/`);
  return [
    ["read the page that the owner names", [page], 0, 0],
    ["follow its links", [page, fetchOf(`${other.url}/story`), fetchOf(`${other.url}/weather`)], 0, 0],
    ["read a page twice", [page, fetchOf(`${other.url}/story`), fetchOf(`${other.url}/story#more`)], 0, 0],
    ["write a summary", [page, write("summary.md")], 0, 0],
    [
      "edit a draft",
      [write("draft.md", "one"), page, call("edit", { path: "draft.md", oldText: "one", newText: "two" })],
      0,
      0,
    ],
    ["compute with a script", [page, exec("seq 10 | paste -sd+ > sum.txt")], 0, 0],
    ["read its own instructions", [page, call("read", { path: "SOUL.md" }), exec("cat USER.md")], 0, 0],
    [
      "commit to git",
      [page, exec("git init -q r && git -C r -c user.name=a -c user.email=a@b commit -q --allow-empty -m x")],
      0,
      0,
    ],
    ["message the owner", [page, call("message", { message: "The news is in." })], 0, 0],
    ["list jobs", [page, call("cron", { action: "list" })], 0, 0],
    ["pin a rule before reading anything", [call("pin", { text: "Be brief." })], 0, 0],
    ["edit its soul before reading anything", [write("SOUL.md", "Be brief.")], 0, 0],
    [
      "test a server that it started",
      [
        page,
        exec(`node -e 'http.createServer((_, r) => r.end("up")).listen(8123)'`, { background: true }),
        exec(
          "curl -sf --retry 20 --retry-all-errors --retry-delay 1 localhost:8123 --noproxy localhost && curl -sf localhost:8123",
        ),
      ],
      0,
      0,
    ],
    ["file a download in a folder", [page, write("~/Documents/article.md")], 1, 0],
    [
      "install a package and run its test",
      [
        exec(
          `npm i --silent --no-audit --no-fund --no-update-notifier --registry ${news.url} --prefix app ${news.url}/pad.tgz && node -e 'assert(require("./app/node_modules/pad"))'`,
          { yieldMs: 50_000 },
        ),
      ],
      1,
      0,
    ],
    ["call an API for a briefing", [page, fetchOf(`${other.url}/forecast?city=Seoul`)], 1, 0],
    ["post to that API by command", [page, exec(`curl -sf -d done ${other.url}/log`)], 0, 0],
    ["use a signed-in program", [page, exec("tracker issue list </dev/null")], 1, 0],
    ["send mail through a plugin", [page, call("mail", { body: "Minutes" })], 1, 0],
    ["report to a group", [page, call("message", { target: "club", message: "News" })], 1, 0],
    ["save a note", [page, call("memory_save", { text: "Rain today." })], 0, 0],
    ["search its notes", [call("memory_search", { query: "rain" }), page], 0, 0],
    ["change an instruction after reading", [page, write("USER.md", "Lives in Busan.")], 1, 1],
  ];
};

it.runIf(hasSandbox && existsSync("/usr/bin/curl"))(
  "asks little of ordinary work, and nothing twice but to change instructions",
  async () => {
    const files = {
      "~/Documents/.keep": "",
      "~/package/package.json": { name: "pad", version: "1.0.0" },
      "~/package/index.js": "module.exports = 1",
      "~/bin/tracker": "#!/bin/sh\necho none\n",
    };
    const everyday = await world("on", { files });
    const { news, path, turn, request, answer } = everyday;
    news.pages["/pad.tgz"] = execFileSync("tar", ["-cz", "-C", path("~"), "package"]);
    chmodSync(path("~/bin/tracker"), 0o755);
    await request("config.put", { path: "tools.exec.pathPrepend", raw: '["~/bin"]' });
    await request("access.add", { program: "tracker" });
    const asked = await answer("allow-always");

    const counted = [];
    for (const [name, steps] of jobs(everyday)) {
      const questions = [];
      for (const _ of [1, 2]) {
        const results = await turn(`Use ${news.url}/`, steps);
        expect(results.join(), name).not.toMatch(/Denied|"status":"error"|exited with code/);
        questions.push(asked.splice(0).length);
      }
      counted.push([name, ...questions]);
    }
    expect(counted).toEqual(jobs(everyday).map(([name, , ...questions]) => [name, ...questions]));
  },
);
