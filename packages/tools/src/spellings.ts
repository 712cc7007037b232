/** Renames other agents' spellings of a parameter to ours, and drops the nulls that models send for "unset". */
export function respell(raw: unknown, spellings: Record<string, string> = {}): Record<string, unknown> {
  const given = Object.entries(raw ?? {}).filter(([, value]) => value !== null);
  const renamed = given.flatMap(([key, value]) =>
    Object.hasOwn(spellings, key) ? [[spellings[key], value]] : [],
  );
  return Object.fromEntries([...renamed, ...given]);
}
