export type IdList = readonly (string | number)[];

const SHORT_NAMES: Record<string, string> = { tg: "telegram" };

/** The ids in a list that belong to a channel. An entry is `123`, or `telegram:123` to name its channel. */
export function idsOn(channel: string, list: IdList = []): string[] {
  return list.flatMap((entry) => {
    const [, prefix = channel, id = ""] = /^(?:([a-z]+):)?\s*(.*)$/is.exec(String(entry).trim()) ?? [];
    const name = prefix.toLowerCase();
    return id && (SHORT_NAMES[name] ?? name) === channel ? [id] : [];
  });
}

export function isListed(channel: string, list: IdList | undefined, id: string): boolean {
  return idsOn(channel, list).some((entry) => entry === id || entry === "*");
}
