import { lstatSync, readdirSync, readFileSync, readlinkSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { homeWithModel, textOf, WORKSPACE } from "./support/setup.js";
import { rawClient } from "./support/socket.js";

const RUNS = Number(process.env.PROPERTY_RUNS ?? 12);

/** Few names, some inside others, so that operations collide: a file in a folder's place, a write through a link. */
const path = fc.constantFrom("a", "b", "d", "d/a", "d/e/f", "새 폴더/메모.md", "SOUL.md");
const text = fc.constantFrom("one\n", "둘\r\n", "", "one two");
const call = (name, args) => fc.record({ name: fc.constant(name), args: fc.record(args) });
const command = (make) =>
  call("exec", { command: fc.tuple(path, path).map(([a, b]) => make(`'${a}'`, `'${b}'`)) });
const patch = (make) =>
  call("apply_patch", {
    input: fc.tuple(path, path).map(([a, b]) => `*** Begin Patch\n${make(a, b)}\n*** End Patch`),
  });

const operation = fc.oneof(
  { weight: 4, arbitrary: call("write", { path, content: text }) },
  call("edit", { path, oldText: fc.constant("one"), newText: text }),
  call("memory_save", { text: fc.constant("배포는 금요일") }),
  call("ls", { path: fc.constantFrom(".", "d") }),
  call("read", { path }),
  patch((a) => `*** Delete File: ${a}`),
  patch((a, b) => `*** Update File: ${a}\n*** Move to: ${b}\n@@\n-one\n+moved`),
  command((a, b) => `mv ${a} ${b}`),
  command((a) => `rm -rf ${a}`),
  command((a) => `printf '\\0\\377' >> ${a}`),
  command((a, b) => `ln -s ${a} ${b}`),
  command((a) => `mkdir -p ${a}`),
  command((a) => `test -f ${a} && chmod 755 ${a}`),
);

function contentsOf(folder) {
  return readdirSync(folder)
    .sort()
    .map((name) => {
      const full = join(folder, name);
      const stats = lstatSync(full);
      if (stats.isDirectory()) return [name, contentsOf(full)];
      return [
        name,
        stats.isSymbolicLink() ? readlinkSync(full) : `${stats.mode} ${readFileSync(full, "base64")}`,
      ];
    });
}

it.runIf(process.platform === "linux")(
  "a rehearsal changes nothing, applying it equals running it, and undo restores the start",
  async () => {
    let operations = [];
    let results = [];
    const { home } = await homeWithModel(({ messages }) => {
      results = messages
        .slice(messages.findLastIndex(({ role }) => role === "user"))
        .filter(({ role }) => role === "tool")
        .map(textOf);
      return results.length < operations.length ? { calls: [operations[results.length]] } : "done";
    });
    const client = await rawClient(await home.gateway());
    const ask = async (method, params) => {
      const { ok, payload, error } = await client.request(method, params);
      if (!ok) throw new Error(error.message);
      return payload;
    };
    const run = async (sessionKey) => {
      const { runId } = await ask("agent", {
        sessionKey,
        message: "go",
        idempotencyKey: crypto.randomUUID(),
      });
      await ask("agent.wait", { runId });
    };
    const workspace = () => contentsOf(home.path(WORKSPACE));
    const transcripts = () =>
      home
        .files("agents/default/sessions")
        .filter((name) => name.endsWith(".jsonl"))
        .map(home.read);
    let changing = 0;

    const property = fc.asyncProperty(
      fc.array(operation, { minLength: 2, maxLength: 8, size: "max" }),
      async (chosen) => {
        const sessionKey = crypto.randomUUID();
        operations = [];
        await run(sessionKey);
        for (const name of readdirSync(home.path(WORKSPACE)))
          rmSync(home.path(`${WORKSPACE}/${name}`), { recursive: true });
        for (const name of ["a", "d/a", "SOUL.md"]) home.write(`${WORKSPACE}/${name}`, "one\n");
        const [start, said] = [workspace(), transcripts()];
        operations = chosen;

        const { id } = await ask("rehearsals.run", { sessionKey, message: "go" });
        const failed = results.map((result) => result.includes('"status":"error"'));
        expect([workspace(), transcripts()]).toEqual([start, said]);
        await ask("rehearsals.apply", { id });
        const applied = workspace();
        await ask("changes.undo", { sessionKey });
        expect(workspace()).toEqual(start);

        await run(sessionKey);
        expect([workspace(), results.map((result) => result.includes('"status":"error"'))]).toEqual([
          applied,
          failed,
        ]);
        const undone = await ask("changes.undo", { sessionKey });
        expect([workspace(), undone.conflicts]).toEqual([start, []]);
        if (!undone.id) return;
        changing++;
        await ask("changes.undo", { id: undone.id });
        expect(workspace()).toEqual(applied);
      },
    );
    await fc.assert(property, { seed: 8, numRuns: RUNS });
    expect(changing).toBeGreaterThan(RUNS / 2);
  },
  RUNS * 10_000,
);
