/** Two names that fold alike are the same to a person, and to the disk of a Mac. */
export function foldName(name: string): string {
  return name.normalize().toLowerCase();
}

/**
 * The known names that someone may mean by `given`, from the closest kind of match that has any: as typed, in
 * another Unicode form, or in other letter case. More than one means that the name is ambiguous.
 */
export function namesLike(given: string, known: readonly string[]): string[] {
  for (const simplify of [String, (name: string) => name.normalize(), foldName]) {
    const wanted = simplify(given);
    const alike = known.filter((name) => simplify(name) === wanted);
    if (alike.length > 0) return alike;
  }
  return [];
}
