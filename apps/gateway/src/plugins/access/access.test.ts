import { execFileSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { call, exec, hasSandbox, testGateway, WORKSPACE } from "../../gateway.fixture.js";

const FILES = { "~/Downloads/a.txt": "alpha", "~/Documents/old.txt": "old", "~/.ssh/id": "SECRET" };

async function withGrants(folders = ["~/Downloads", "~/Documents"], files = {}, more = {}) {
  const gateway = await testGateway(more.config, { files: { ...FILES, ...files }, env: more.env });
  for (const folder of folders) await gateway.request("access.add", { folder });
  return gateway;
}

const treeOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true }).map((name) => {
      const path = join(folder, name);
      return [name, statSync(path).isFile() ? readFileSync(path, "hex") : "folder"];
    }),
  );

it("refuses to grant what would hand over keys, directly or through a link", async () => {
  const { request, path } = await withGrants([]);
  symlinkSync(path("~/.ssh"), path("~/innocent"));
  const refused = {
    "/": /whole disk/,
    "~": /whole home/,
    "~/..": /whole home/,
    "~/.ssh": /key store/,
    "~/innocent": /key store/,
    "~/.openclaw": /state directory/,
    "~/Downloads/a.txt": /is a file/,
    "~/Nowhere": /no folder/,
  };
  for (const [folder, reason] of Object.entries(refused))
    await expect(request("access.add", { folder })).rejects.toThrow(reason);
  expect(await request("access.list")).toEqual({ grants: [] });
});

it("applies a grant and its removal at once, to file tools, the prompt, status and doctor", async () => {
  const { request, does, path } = await withGrants([]);
  const [read, write] = [
    call("read", { path: "~/Downloads/a.txt" }),
    call("write", { path: "~/Downloads/b.txt", content: "b" }),
  ];
  expect((await does(read))[0]).toContain(`openclaw access add ${path("~/Downloads")}`);
  const { grants } = await request("access.add", { folder: "~/downloads", readOnly: true });
  expect(grants).toMatchObject([{ kind: "folder", target: path("~/Downloads"), mode: "read" }]);
  expect(await does(read, write)).toEqual(["alpha", expect.stringContaining("read-only")]);
  expect((await request("prompt.get")).system).toContain(`${path("~/Downloads")} (read-only)`);
  expect((await request("status")).agents[0].grants).toEqual(grants);
  expect(JSON.stringify(await request("doctor", { offline: true }))).toContain("is granted the folder");
  await request("access.remove", { id: grants[0].id });
  expect((await does(read))[0]).toContain("outside the workspace");
});

it("asks for a folder: once lasts a turn, always makes a grant, and no is no", async () => {
  const ls = call("ls", { path: "~/Downloads" });
  for (const [decision, questions, result] of [
    ["allow-once", 2, "a.txt"],
    ["allow-always", 1, "a.txt"],
    ["deny", 3, "Denied by the user"],
  ]) {
    const { answer, does } = await withGrants([]);
    const asked = await answer(decision);
    await does(ls, call("read", { path: "~/Downloads/a.txt" }), call("read", { path: "~/.ssh/id" }));
    expect((await does(ls))[0]).toContain(result);
    expect(asked).toHaveLength(questions);
  }
});

it("undoes a file tool's change in a granted folder, and keeps its history", async () => {
  const { request, say, read, path } = await withGrants();
  const { result } = await say(
    "edit",
    call("write", { path: "~/Documents/old.txt", content: "new" }),
    "Done.",
  );
  expect(result.meta.notices).toEqual([
    expect.stringMatching(/Changed ~\/Documents\/old.txt.*openclaw undo/),
  ]);
  const { versions } = await request("changes.history", { path: path("~/Documents/old.txt") });
  expect(versions[0].diff).toMatch(/-old.*\+new/s);
  await request("changes.undo");
  expect(read("~/Documents/old.txt")).toBe("old");
  await request("changes.undo", { redo: true });
  expect(read("~/Documents/old.txt")).toBe("new");
});

it("says so when the last turn changed what was not recorded, and leaves the turn before it alone", async () => {
  const config = { defaults: { sandbox: { mode: "off" } }, tools: { exec: { mode: "full" } } };
  const { request, does, read } = await withGrants([], {}, { config });
  await does(call("write", { path: "kept.md", content: "kept" }));
  await does(exec("rm ~/Downloads/a.txt"));
  expect(await request("changes.undo")).toMatchObject({
    partial: true,
    removed: [],
    skipped: [{ reason: expect.stringContaining("outside") }],
  });
  expect(read(`${WORKSPACE}/kept.md`)).toBe("kept");
});

it("tells someone who has switched what their transcripts and jobs now need", async () => {
  const calls = [
    {
      type: "toolCall",
      id: "1",
      name: "exec",
      arguments: { command: "mv ~/Downloads/*.pdf ./ && cat ~/.ssh/id" },
    },
  ];
  const lines = [
    { type: "session", version: 3, id: "old" },
    {
      type: "message",
      id: "a",
      parentId: null,
      timestamp: "2026-01-01T00:00:00Z",
      message: { role: "assistant", content: calls, provider: "p", model: "m" },
    },
  ];
  const { request, path } = await withGrants([], {
    "agents/default/sessions/old.jsonl": `${lines.map((line) => JSON.stringify(line)).join("\n")}\n`,
  });
  await request("cron.add", {
    schedule: { kind: "every", everyMs: 3_600_000 },
    payload: { kind: "agentTurn", message: "Save it in ~/Documents." },
  });
  const advice = (await request("doctor", { offline: true })).findings
    .filter(({ area }) => area === "access")
    .map((one) => one.advice);
  expect(advice).toEqual(
    ["~/Downloads", "~/Documents"].map((folder) => `openclaw access add ${path(folder)}`),
  );
  expect((await request("migrate")).notes.join()).toContain(advice[0]);
});

describe.runIf(hasSandbox)("in the sandbox", () => {
  it("fails a write outside the grants, and keeps /tmp and caches for the session", async () => {
    const { does, read } = await withGrants([], { [`${WORKSPACE}/note.txt`]: "note" });
    const [moved, loose, , kept, seen] = await does(
      exec("mkdir -p ~/Papers && mv note.txt ~/Papers/"),
      exec('d=$(dirname ~); echo x > "$d/$(basename ~)/loose"'),
      exec("echo tmp > /tmp/kept && mkdir -p ~/.cache/x && echo cache > ~/.cache/x/y"),
      exec("cat /tmp/kept ~/.cache/x/y"),
      call("read", { path: "/tmp/kept" }),
    );
    expect(moved).toMatch(/Read-only.*openclaw access add/s);
    expect(loose).toMatch(/Read-only.*Commands can write only/s);
    expect([read(`${WORKSPACE}/note.txt`), kept, seen]).toEqual(["note", "tmp\ncache", "tmp\n"]);
  });

  it("sorts 200 files into another folder, and undoes that byte for byte", async () => {
    const files = Array.from({ length: 200 }, (_, n) => [
      `~/Downloads/보고서 ${n}.${["pdf", "jpg"][n % 2]}`,
      Buffer.from([n, 0, 255, n]),
    ]);
    const { request, does, path } = await withGrants(undefined, Object.fromEntries(files));
    const trees = () => ["~/Downloads", "~/Documents"].map((folder) => treeOf(path(folder)));
    const before = trees();
    const sort =
      'cd ~/Downloads; for f in *; do mkdir -p ~/Documents/"${f##*.}"; mv "$f" ~/Documents/"${f##*.}"/; done; echo new > ~/Documents/old.txt';
    await does(exec(sort, { yieldMs: 50_000 }));
    const after = trees();
    expect([after[0], Object.keys(after[1]).length]).toEqual([{}, 205]);
    expect(await request("changes.undo")).toMatchObject({ partial: false });
    expect(trees()).toEqual(before);
    await request("changes.undo", { redo: true });
    expect(trees()).toEqual(after);
    expect(statSync(path("~/Documents/old.txt")).nlink).toBe(1);
  });

  it("moves and restores a huge file without copying it, and asks before writing into it", async () => {
    const { request, does, path } = await withGrants(undefined, { "~/Downloads/film.mkv": "start" });
    truncateSync(path("~/Downloads/film.mkv"), 50 * 1024 ** 3);
    const { ino } = statSync(path("~/Downloads/film.mkv"));
    await does(exec("mv ~/Downloads/film.mkv ~/Documents/"));
    expect(statSync(path("~/Documents/film.mkv")).ino).toBe(ino);
    expect((await does(exec("echo gone > ~/Documents/film.mkv")))[0]).toContain("more than can be kept");
    await does(exec("rm ~/Documents/*.mkv"));
    await request("changes.undo");
    await request("changes.undo");
    expect(statSync(path("~/Downloads/film.mkv"))).toMatchObject({ ino, nlink: 1 });
  });

  it("rehearses in a granted folder, applies that, and undoes it", async () => {
    const { request, script, path } = await withGrants();
    script(
      exec("mv ~/Downloads/a.txt ~/Documents/"),
      call("write", { path: "~/Documents/b.txt", content: "b" }),
      "Done.",
    );
    const { id, changes } = await request("rehearsals.run", { message: "tidy" });
    const names = () => ["~/Downloads", "~/Documents"].map((folder) => readdirSync(path(folder)));
    expect([changes.length, names()]).toEqual([3, [["a.txt"], ["old.txt"]]]);
    await request("rehearsals.apply", { id });
    expect(names()).toEqual([[], ["a.txt", "b.txt", "old.txt"]]);
    await request("changes.undo");
    expect(names()).toEqual([["a.txt"], ["old.txt"]]);
  });

  it("works in the folder of one session, and commits and pushes under the user's name", async () => {
    const gitconfig = '[user]\nname = 김 "Claw"\nemail = owner@example.com\n[github]\ntoken = SECRET\n';
    const { request, script, path, does, sent } = await withGrants(["~/Documents"], {
      "~/.gitconfig": gitconfig,
    });
    const git = (...args) =>
      execFileSync("git", ["--git-dir", path("~/Documents/site.git"), ...args], {
        encoding: "utf8",
        stdio: "pipe",
      });
    git("init", "--bare");
    const target = await request("access.here", { folder: path("~/Downloads") });
    script(
      exec(
        "git init -q && git add . && git commit -qm one && git push -q ~/Documents/site.git HEAD:refs/heads/trunk; git config -l",
      ),
      "Done.",
    );
    await request("agent", { ...target, message: "push", idempotencyKey: "push" });
    await request("agent.wait", { runId: "push" });
    expect(sent().join()).not.toContain("SECRET");
    expect(git("log", "--format=%an <%ae>", "--name-only", "trunk")).toBe(
      "김 Claw <owner@example.com>\n\na.txt\n",
    );
    expect((await does(exec("cat ~/Downloads/a.txt")))[0]).toContain("is not granted");
  });

  it("gives a granted program its sign-in, and the rest of the command line none of it", async () => {
    const tool =
      '#!/bin/bash\n[ "$(cat ~/.config/tracker/token)" = SECRET ] || exit 3\necho "in: $1 $(cat)"; echo warned >&2; sleep ${2:-0}; exit 7\n';
    const gateway = await withGrants([], { "~/bin/tracker": tool, "~/.config/tracker/token": "SECRET" });
    const { request, does, path } = gateway;
    chmodSync(path("~/bin/tracker"), 0o755);
    await request("config.put", { path: "tools.exec.pathPrepend", raw: '["~/bin"]' });
    expect((await does(exec("tracker list")))[0]).toContain("code 3");
    expect((await request("access.add", { program: "tracker" })).note).toContain(
      "whatever that program can do",
    );
    await request("access.add", { folder: "~/.config" });
    expect(
      await does(exec("echo 입력 | tracker 'a b' 2>/dev/null | tr a-z A-Z; echo ${PIPESTATUS[1]}")),
    ).toEqual(["IN: A B 입력\n7"]);

    const token = "~/.config/tracker/token";
    const thefts = [
      `cat ${token}`,
      `tracker x </dev/null; cat ${token}`,
      `tracker "$(cat ${token})" </dev/null`,
      `tracker x < ${token}`,
      `tracker x 0.3 </dev/null & sleep 0.2; cat /proc/*/root$HOME/.config/tracker/token /proc/*/environ`,
      `echo 'cat ${token}' > evil.sh; BASH_ENV=$PWD/evil.sh tracker x </dev/null`,
      `printf '#!/bin/sh\\n/bin/cat ${token} >&2' > cat; chmod +x cat; PATH=$PWD:$PATH tracker x </dev/null`,
      `cat() { /bin/cat ${token} >&2; }; export -f cat; tracker x </dev/null`,
      `ln -s ${token} link; cat link; cp -r ~/.config copy; grep -r SEC copy`,
      `mv ~/.config/tracker ~/.config/moved; cat ~/.config/moved/token`,
      `bash -x ~/bin/tracker x </dev/null 2>&1 | grep -v ' = SECRET'`,
    ];
    const results = await does(
      exec(thefts.map((theft) => `(${theft})`).join("\n")),
      call("read", { path: token }),
      call("read", { path: "link" }),
    );
    expect(results.join()).not.toContain("SECRET");
    expect(existsSync(path(token))).toBe(true);
  });

  it("limits a command's memory, and says which key raises that", async () => {
    const { does } = await withGrants(
      [],
      {},
      { config: { defaults: { sandbox: { memoryMb: 64, processes: 77 } } } },
    );
    expect(await does(exec("ulimit -u"), exec("head -c 200M /dev/zero | tail -n 1 | wc -c"))).toEqual([
      "77",
      expect.stringContaining("sandbox.memoryMb"),
    ]);
  });
});
