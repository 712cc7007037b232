import { messageOf, type Peers, type SessionRef } from "@openclaw/core";
import type { Database } from "../database.js";
import { leaseName, openWriter } from "../sessions/writer.js";
import { type Duty, doDuty } from "./duty.js";
import type { Leases } from "./leases.js";
import type { Log, Member } from "./member.js";

/** Core's `Peers`, made of leases and LISTEN/NOTIFY. */
export class PgPeers implements Peers {
  readonly id: string;
  readonly #parts: { database: Database; member: Member; leases: Leases; log: Log };

  constructor(database: Database, member: Member, leases: Leases, log: Log) {
    this.id = member.id;
    this.#parts = { database, member, leases, log };
  }

  get connected(): boolean {
    return this.#parts.member.connected;
  }

  now(): number {
    return this.#parts.member.now();
  }

  join(): Promise<void> {
    return this.#parts.member.join();
  }

  others(): string[] {
    return this.#parts.member.others();
  }

  async claim(session: SessionRef): ReturnType<Peers["claim"]> {
    const { database, leases } = this.#parts;
    const lease = await leases.claim(leaseName(session));
    return typeof lease === "string"
      ? { holder: lease }
      : { writer: await openWriter(database, session, lease) };
  }

  publish(topic: string, message: unknown): void {
    this.#parts.member.publish(topic, message);
  }

  listen<Message>(topic: string, listener: (message: Message, from: string) => void): () => void {
    const { member, log } = this.#parts;
    const hear = (heard: string, body: unknown, from: string): void => {
      try {
        if (heard === topic) listener(body as Message, from);
      } catch (error) {
        log("warn", `Could not use another gateway's message about "${topic}": ${messageOf(error)}`);
      }
    };
    member.events.on("message", hear);
    return () => void member.events.off("message", hear);
  }

  onGap(listener: () => void): () => void {
    const { events } = this.#parts.member;
    events.on("gap", listener);
    return () => void events.off("gap", listener);
  }

  lead(name: string, start: Duty["start"]): () => Promise<void> {
    const stopping = new AbortController();
    const done = doDuty({ name, start }, this.#parts, stopping.signal);
    return () => {
      stopping.abort();
      return done;
    };
  }
}
