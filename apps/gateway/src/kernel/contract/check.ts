export interface Finding {
  /** An error keeps something from working, or puts data at risk. A note costs nothing that was asked for. */
  level: "error" | "warning" | "note";
  message: string;
  /** What to do about it, unless the message says so. */
  advice?: string | undefined;
  /** Only for what loses nothing and changes no behaviour. Says what it did. */
  fix?: (() => Promise<string>) | undefined;
}

export interface Subject {
  /** Empty when the config does not load. */
  agentIds: readonly string[];
  /** When set, nobody may be contacted. */
  offline: boolean;
}

/** One look at whether something is in order. It runs only while the config loads, unless it says otherwise. */
export interface Check<Context> {
  area: string;
  withoutConfig?: boolean;
  run(subject: Subject, context: Context): Promise<Finding[]>;
}
