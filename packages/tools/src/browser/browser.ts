import { setTimeout as sleep } from "node:timers/promises";
import { type CallContext, OpenClawError } from "@openclaw/core";
import type { BrowserContext, Page } from "playwright-core";
import { isGrantedHost, portOf } from "../access/reach.js";
import { Consent } from "./consent.js";
import { saveCookies } from "./cookies.js";
import { Gate, type Rules } from "./gate.js";
import { launch } from "./launch.js";
import { type BrowserOptions, IDLE_MINUTES } from "./options.js";
import { type Call, Tab } from "./tab.js";

const MAX_TABS = 12;
const SAVE_AFTER_MS = 300;
const CLOSING_MS = 5000;

interface Running {
  context: BrowserContext;
  gate: Gate;
}

/** One agent's browser. It starts at first use, and again after it has closed or crashed. Each session has its own tabs. */
export class Browser {
  readonly consent: Consent = new Consent();
  /** The latest used comes last. */
  #tabs: Tab[] = [];
  #running: Promise<Running> | undefined;
  #closing: Promise<void> | undefined;
  #opened = 0;
  #calls = 0;
  #timers: NodeJS.Timeout[] = [];

  constructor(readonly options: BrowserOptions) {}

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** Keeps the browser open while a call runs, and puts it under that call's rules. */
  async during<T>(rules: Rules, work: () => Promise<T>): Promise<T> {
    this.#calls++;
    this.#setTimers([]);
    try {
      const running = await this.#running?.catch(() => undefined);
      if (running) running.gate.rules = rules;
      return await work();
    } finally {
      const idleMs = Math.min((this.options.settings.idleMinutes ?? IDLE_MINUTES) * 60_000, 2 ** 31 - 1);
      if (--this.#calls === 0)
        this.#setTimers([
          setTimeout(() => this.#save(), SAVE_AFTER_MS),
          setTimeout(() => this.close(), idleMs),
        ]);
    }
  }

  start(rules: Rules): Promise<Running> {
    if (this.#running) return this.#running;
    const running = this.#launch(rules);
    const forget = (): void => {
      if (this.#running === running) this.#running = undefined;
    };
    running.then(({ context }) => context.on("close", forget), forget);
    this.#running = running;
    return running;
  }

  async open(call: Call): Promise<Tab> {
    const { context, gate } = await this.start(call.rules);
    return this.#adopt(await context.newPage(), gate, call);
  }

  tabsOf({ sessionId }: Pick<CallContext, "sessionId">): Tab[] {
    return this.#tabs.filter(({ call }) => call.context.sessionId === sessionId);
  }

  use(call: Call, targetId: string | undefined): Tab {
    const own = this.tabsOf(call.context);
    const tab = targetId ? own.find(({ id }) => id === targetId) : own.at(-1);
    if (!tab)
      throw new OpenClawError(
        "no_tab",
        `${targetId ? `There is no tab ${targetId}` : "No tab is open"}. Tabs close when the browser is idle or has crashed. Use open.`,
      );
    this.#tabs = [...this.#tabs.filter((other) => other !== tab), tab];
    tab.call = call;
    return tab;
  }

  forget(sessionId: string): void {
    this.consent.forget(sessionId);
    for (const tab of this.tabsOf({ sessionId })) void tab.close();
  }

  async close(): Promise<void> {
    this.#setTimers([]);
    const [running, tabs] = [this.#running, this.#tabs];
    if (running) {
      this.#running = undefined;
      this.#tabs = [];
      this.#closing = running
        .then(async ({ context }) => {
          const saved = [saveCookies(context, this.options.profileDir), ...tabs.map((tab) => tab.saving)];
          await Promise.race([Promise.allSettled(saved), sleep(CLOSING_MS, undefined, { ref: false })]);
          await context.close();
        })
        .catch(() => {});
    }
    await this.#closing;
  }

  async #launch(rules: Rules): Promise<Running> {
    await this.#closing;
    const gate: Gate = new Gate(rules, (url) => this.#confine(url, gate.rules));
    return { gate, context: await launch(this.options, gate, this.options.settings.headless ?? true) };
  }

  /** A script of the model's could send anywhere, and a proxy cannot tell its requests from the page's own. */
  #confine(url: URL, { hosts }: Rules): void {
    const tab = this.#tabs.find(
      ({ isScripted, call }) => isScripted && !this.consent.covers(url, call.context),
    );
    if (tab && !isGrantedHost(hosts, url.hostname, portOf(url)))
      throw new OpenClawError(
        "host_denied",
        `${url.host} was not allowed, and a script has run in the tab ${tab.id}. Close or navigate that tab to lift this.`,
      );
  }

  #adopt(page: Page, gate: Gate, call: Call): Tab {
    const tab = new Tab(`t${++this.#opened}`, page, gate, call);
    this.#tabs.push(tab);
    page.on("close", () => {
      this.#tabs = this.#tabs.filter((other) => other !== tab);
    });
    page.on("popup", (popup) => {
      const child = this.#adopt(popup, gate, tab.call);
      child.isScripted = tab.isScripted;
      tab.note(`The page opened the tab ${child.id}, which is now the latest.`);
    });
    for (const old of this.tabsOf(call.context).slice(0, -MAX_TABS)) void old.close();
    return tab;
  }

  #save(): void {
    this.#running?.then(({ context }) => saveCookies(context, this.options.profileDir)).catch(() => {});
  }

  #setTimers(timers: NodeJS.Timeout[]): void {
    for (const timer of this.#timers) clearTimeout(timer);
    this.#timers = timers.map((timer) => timer.unref());
  }
}
