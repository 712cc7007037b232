import { OpenClawError, type Totals } from "@openclaw/core";
import * as z from "zod";
import { newId } from "./author.js";
import { type ShownChange, show } from "./diff.js";
import { plan } from "./disk/write.js";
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
    const id = newId();
    const { changes, contentOf } = await view.outcome();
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
      const planned = await plan(this.#recorder.root, set.changes, this.#journal.contentsOf(set));
      if (planned.conflicts.length > 0) {
        const message = `Nothing was applied: ${planned.conflicts.join(", ")} changed after the rehearsal. Rehearse again.`;
        throw new OpenClawError("rehearsal_conflict", message);
      }
      await this.#recorder.write(planned, { id, kind: "apply", text: input, sessionId, sessionKey });
      await this.#journal.remove(set);
      const applied = worthShowing(planned.changes).map(({ path }) => path);
      return { id, applied, skipped: planned.skipped, input, held, sessionId, sessionKey };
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
