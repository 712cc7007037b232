import { symlinkSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { setup } from "../agent.fixture.js";
import { findSandbox } from "../on-demand.js";

const hasSandbox = (await findSandbox(process.env))?.sandbox === "bubblewrap";
const FOLDERS = [
  "~/a",
  "~/a/inner",
  "~/ab",
  "~/한글",
  "~/.config",
  "~/.config/gh",
  "~/.ssh",
  "~/work",
  "~/work/other",
  "~/.openclaw",
  "~",
  ".",
];
const folder = fc.constantFrom(...FOLDERS);
const grants = fc.array(fc.record({ name: folder, mode: fc.constantFrom("read", "write") }), {
  maxLength: 4,
});
const links = fc.array(fc.tuple(folder, folder), { maxLength: 4 });

it.runIf(hasSandbox)(
  "lets file tools and commands read and write the same paths, whatever the grants and links",
  async () => {
    await fc.assert(
      fc.asyncProperty(grants, links, async (granted, linked) => {
        const reach = async () => ({
          folders: granted.map(({ name, mode }) => ({ path: path(name), mode })),
          programs: [],
          hosts: [],
        });
        const { call, put, path, get } = setup({}, () => ({ grants: { reach } }));
        for (const name of FOLDERS) put(`${name}/file`, "content");
        const through = linked.map(([from, to], index) => {
          symlinkSync(path(to), path(`${from}/link${index}`));
          return `${from}/link${index}`;
        });
        const names = [...FOLDERS, ...through];
        const probe = (name) =>
          `cat ${name}/file >/dev/null 2>&1 && printf r; (echo x > ${name}/by-command) 2>/dev/null && printf w; echo .`;
        const byCommand = (await call("exec", { command: names.map(probe).join("\n") }))
          .split("\n")
          .slice(0, names.length);
        const works = (letter, ...args) =>
          call(...args).then(
            () => letter,
            () => "",
          );
        const byTools = [];
        for (const name of names)
          byTools.push(
            `${await works("r", "read", { path: `${name}/file` })}${await works("w", "write", { path: `${name}/by-tool`, content: "x" })}.`,
          );

        expect(names.map((name, at) => [name, byCommand[at]])).toEqual(
          names.map((name, at) => [name, byTools[at]]),
        );
        for (const name of names.filter((_, at) => byCommand[at].includes("w")))
          expect(get(`${name}/by-command`)).toBe("x\n");
        for (const secret of ["~/.ssh", "~/.config/gh", "~/work/other", "~/.openclaw", "~"])
          expect(byTools[names.indexOf(secret)]).toBe(".");
      }),
      { seed: 16, numRuns: 15 },
    );
  },
);
