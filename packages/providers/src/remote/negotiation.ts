import type { ToolSpec } from "@openclaw/core";
import { classify, isAboutSchemas } from "../http/classify.js";
import { Rejection } from "../http/post.js";
import { toolsLeftOut, without } from "../schemas/adapt.js";
import { accusedTool, trials } from "../schemas/suspects.js";
import { type Quirk, type Quirks, quirksNamedIn } from "./quirks.js";

/** Besides 400: Mistral validates with 422, OpenRouter says 404, and llama.cpp's templates fail with 500. */
const QUIRK_STATUSES = [400, 404, 422, 500];

/** Finds out, one rejection after another, what a server demands of one request. */
export class Negotiation {
  readonly #known: Quirks;
  readonly #tools: readonly ToolSpec[];
  readonly #encode: (quirks: Quirks) => string;
  readonly #learned: Quirk[] = [];
  #trials: Iterator<ToolSpec[], undefined> | undefined;
  #onTrial: Quirk[] = [];

  constructor(known: Quirks, tools: readonly ToolSpec[], encode: (quirks: Quirks) => string) {
    this.#known = known;
    this.#tools = tools;
    this.#encode = encode;
  }

  /** What the next try meets. */
  get quirks(): Quirks {
    return new Set([...this.#known, ...this.#learned, ...this.#onTrial]);
  }

  /** Once a try has passed: what it proved. Of the tools on trial, only the last is sure to be at fault. */
  get learned(): Quirk[] {
    return [...this.#learned, ...this.#onTrial.slice(-1)];
  }

  /** Changes the next try in answer to a failure. False when nothing is left to change. */
  concede(error: unknown): boolean {
    if (!(error instanceof Rejection) || !QUIRK_STATUSES.includes(error.status ?? 0)) return false;
    if (classify(error) === "overflow") return false;
    if (isAboutSchemas(error)) return this.#adopt(["plain_schemas"]) || this.#leaveOut(error.message);
    const named = quirksNamedIn(error.message);
    return !named.some((quirk) => this.#learned.includes(quirk)) && this.#adopt(named);
  }

  /** Takes the first remedy that changes the request. */
  #adopt(remedies: Quirk[]): boolean {
    const { quirks } = this;
    const now = this.#encode(quirks);
    const remedy = remedies.find((quirk) => this.#encode(new Set([...quirks, quirk])) !== now);
    if (remedy) this.#learned.push(remedy);
    return remedy !== undefined;
  }

  #leaveOut(complaint: string): boolean {
    const absent = toolsLeftOut(this.#tools, this.quirks);
    const sent = this.#tools.filter((tool) => !absent.includes(tool));
    const accused = accusedTool(complaint, sent);
    if (accused) return this.#adopt([without(accused)]);
    this.#trials ??= trials(complaint, sent);
    this.#onTrial = this.#trials.next().value?.map(without) ?? [];
    return this.#onTrial.length > 0 && !this.quirks.has("no_tools");
  }
}
