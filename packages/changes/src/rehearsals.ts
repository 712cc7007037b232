import { isAbsolute, join } from "node:path";
import { OpenClawError, type Totals } from "@openclaw/core";
import { isWithin } from "@openclaw/internal/disk";
import * as z from "zod";
import { newId } from "./author.js";
import { type ShownChange, show } from "./diff.js";
import { within } from "./disk/look.js";
import { carryOut, plan } from "./disk/write.js";
import { type ChangeSet, Journal } from "./journal.js";
import type { Recorder } from "./recorder.js";
import { worthShowing } from "./version.js";
import type { View } from "./view.js";

const RETENTION = { count: 20, days: 7, bytes: 256 * 1024 * 1024 };

const aboutSchema = z.object({
  input: z.string(),
  reply: z.string(),
  /** Why the turn did not finish, if it did not. */
  error: z.string().optional(),
  held: z.array(z.object({ tool: z.string(), args: z.unknown(), reason: z.string() })),
  usage: z.custom<Totals>(),
  /** The granted folders that its changes may lie in. */
  folders: z.array(z.string()).optional(),
  sessionId: z.string().optional(),
  sessionKey: z.string().optional(),
});

type About = z.infer<typeof aboutSchema>;

export interface Rehearsal extends About {
  id: string;
  time: number;
  changes: ShownChange[];
}

export interface Applied extends Pick<About, "input" | "held" | "sessionId" | "sessionKey"> {
  /** The rehearsal's id, under which the changes can now be undone. */
  id: string;
  applied: string[];
  skipped: { path: string; reason: string }[];
}

/** Rehearsals that are waiting to be applied or discarded. */
export class Rehearsals {
  readonly #recorder: Recorder;
  readonly #journal: Journal<About>;

  constructor(recorder: Recorder) {
    const { records } = recorder.options;
    this.#recorder = recorder;
    this.#journal = new Journal(records("rehearsals"), records("change-contents"), aboutSchema, RETENTION);
  }

  async save(about: About, view: View): Promise<Rehearsal> {
    return this.saveOutcome(about, await view.outcome());
  }

  /** Like `save`, for changes that may lie in several views. */
  async saveOutcome(
    about: About,
    { changes, contentOf }: Awaited<ReturnType<View["outcome"]>>,
  ): Promise<Rehearsal> {
    const id = newId();
    await this.#journal.add(id, about, changes, contentOf);
    return this.show(id);
  }

  /** Newest first. */
  async list(): Promise<(Omit<Rehearsal, "changes"> & { files: number })[]> {
    const sets = await this.#journal.list();
    return sets.map(({ id, time, about, changes }) => ({
      id,
      time,
      ...about,
      files: worthShowing(changes).length,
    }));
  }

  async show(id: string): Promise<Rehearsal> {
    const set = await this.#require(id);
    return {
      id,
      time: set.time,
      ...set.about,
      changes: await show(set.changes, this.#journal.contentsOf(set)),
    };
  }

  /** Writes all of the changes or, if any of their files has changed since, none. */
  apply(id: string): Promise<Applied> {
    return this.#recorder.exclusively(async () => {
      const set = await this.#require(id);
      const { input, held, sessionId, sessionKey } = set.about;
      const contents = this.#journal.contentsOf(set);
      const { folders = [] } = set.about;
      const inside = await plan(
        this.#recorder.root,
        set.changes.filter(({ path }) => !isAbsolute(path)),
        contents,
      );
      const outside = await Promise.all(
        folders.map(async (root) => {
          const own = set.changes.filter(({ path }) => isAbsolute(path) && isWithin(root, path));
          return {
            root,
            ...(await plan(
              root,
              own.map((change) => ({ ...change, path: within(root, change.path) ?? "" })),
              contents,
            )),
          };
        }),
      );
      const all = [{ ...inside, root: undefined }, ...outside].map(
        ({ root, changes, conflicts, skipped }) => {
          const full = (path: string): string => (root ? join(root, path) : path);
          return {
            conflicts: conflicts.map(full),
            applied: worthShowing(changes).map(({ path }) => full(path)),
            skipped: skipped.map(({ path, reason }) => ({ path: full(path), reason })),
          };
        },
      );
      const conflicts = all.flatMap((one) => one.conflicts);
      if (conflicts.length > 0) {
        const message = `Nothing was applied: ${conflicts.join(", ")} changed after the rehearsal. Rehearse again.`;
        throw new OpenClawError("rehearsal_conflict", message);
      }
      const author = { id, kind: "apply", text: input, sessionId, sessionKey } as const;
      await this.#recorder.write(inside, author);
      const touched = outside.filter(({ changes }) => changes.length > 0);
      if (touched.length > 0) {
        const end = await this.#recorder.folders.watch(
          author,
          touched.map(({ root }) => root),
          false,
        );
        await Promise.all(touched.map((planned) => carryOut(planned.root, planned))).finally(end);
      }
      await this.#journal.remove(set);
      const [applied, skipped] = [all.flatMap((one) => one.applied), all.flatMap((one) => one.skipped)];
      return { id, applied, skipped, input, held, sessionId, sessionKey };
    });
  }

  async discard(id: string): Promise<void> {
    await this.#journal.remove(await this.#require(id));
  }

  async #require(id: string): Promise<ChangeSet<About>> {
    const set = await this.#journal.get(id);
    if (set) return set;
    if ((await this.#recorder.journal.get(id))?.about.kind === "apply")
      throw new OpenClawError(
        "rehearsal_not_found",
        `That rehearsal was applied already. \`openclaw undo ${id}\` takes it back.`,
      );
    throw new OpenClawError(
      "rehearsal_not_found",
      `No rehearsal "${id}" is waiting. \`openclaw rehearse list\` shows those that are.`,
    );
  }
}
