import type { Records } from "./records.js";

export function memoryRecords(): Records {
  const values = new Map<string, string>();
  const read = (key: string): unknown => {
    const json = values.get(key);
    return json === undefined ? undefined : JSON.parse(json);
  };
  return {
    get: async (key) => read(key),
    async update(key, change) {
      const value = change(read(key));
      if (value === undefined) values.delete(key);
      else values.set(key, JSON.stringify(value));
    },
    list: async () => [...values.keys()].map((key) => ({ key, value: read(key) })),
  };
}
