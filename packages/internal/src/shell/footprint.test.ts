import { expect, it } from "vitest";
import { footprintOf } from "./index.js";

const of = (line) => footprintOf(line, { cwd: "/w", home: "/h" });

it("finds the paths that a line names, however they are quoted", () => {
  expect(of(`mv ~/"My Files"/*.pdf "$HOME/문서" --to=~/x ../up plain`).paths).toEqual([
    "/h/My Files/*.pdf",
    "/h/문서",
    "/h/x",
    "/up",
  ]);
  expect(of("cd ~/d && cp a b 2>&1; echo x >>log; rm -rf old")).toMatchObject({
    overwritten: ["/h/d/b", "/h/d/b/a", "/h/d/log"],
    removed: ["/h/d/old"],
  });
});

it.each([
  ["ls -l ~/d | grep x 2>/dev/null", "reads"],
  ["for f in *; do mv $f d; done", "moves"],
  ["echo x > f", "anything"],
  ["python tidy.py", "anything"],
  ["find . -delete", "anything"],
])("takes %s for one that %s", (line, kind) => expect(of(line).kind).toBe(kind));

it.each([
  'echo "$(rm x)"',
  "./ls",
  "cat <(rm x)",
  "PATH=. ls",
  "ls # '\nrm x\n'",
  "env -Srm ls",
  "xargs -a x ls; rm y",
  "ls >&f",
])("never takes %j for one that only reads", (line) => expect(of(line).kind).not.toBe("reads"));
