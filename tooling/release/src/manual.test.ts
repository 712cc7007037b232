import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { root } from "./packages.js";
import { wholeProgram, withDescendants } from "./reference/commands.js";

const filesUnder = (folder) =>
  readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !/^(\..*|node_modules|dist|fixtures)$|\.test\.ts$/.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name),
    );
const filesLike = (pattern) =>
  filesUnder(".")
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, text: readFileSync(join(root, name), "utf8") }));

it("links only to pages and headings that exist", () => {
  const anchorsIn = (path) =>
    [...readFileSync(path, "utf8").matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-"),
    );
  const broken = filesLike(/\.md$/).flatMap(({ name, text }) =>
    [...text.replace(/```.*?```|`[^`]+`/gs, "").matchAll(/(?:\]\(|src=")(?!\w+:)([^)"#]*)(?:#([^)]+))?/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(root, dirname(name), file) : join(root, name);
        return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
      })
      .map(([link]) => `${name}: ${link}`),
  );
  expect(broken).toEqual([]);
});

it("shows only commands and flags that exist, in the docs and in messages", async () => {
  const program = await wholeProgram();
  const shown = filesLike(/\.(md|tsx?)$/).flatMap(({ name, text }) =>
    [...text.matchAll(/(?:^(?:\$ )?|`)openclaw ([a-z][^`\n#|>]*)/gm)].map(([, line]) => ({ name, line })),
  );
  const wrong = shown.filter(({ line }) => {
    const words = line.replace(/"[^"]*"|'[^']*'/g, "_").split(/[\s\\]+/);
    let command = program;
    for (const word of words) {
      const sub = command.commands.find((one) => [one.name(), ...one.aliases()].includes(word));
      const takesWords = command.commands.length === 0 || command.registeredArguments.length > 0;
      if (!sub && !takesWords && /^[a-z]+$/.test(word)) return true;
      if (!sub) break;
      command = sub;
    }
    const flags = [program, command].flatMap(({ options }) =>
      options.flatMap(({ long, short }) => [long, short]),
    );
    return words.some((word) => /^--?[a-z][a-z-]*$/.test(word) && word !== "--help" && !flags.includes(word));
  });
  expect(shown.length).toBeGreaterThan(withDescendants(program).length);
  expect(wrong).toEqual([]);
});
