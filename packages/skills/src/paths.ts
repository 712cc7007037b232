/** Which of a folder's files marks it as a skill, if any does. */
export function skillFileAmong(names: readonly string[]): string | undefined {
  return (
    ["SKILL.md"].find((name) => names.includes(name)) ?? names.find((name) => /^skills?\.md$/i.test(name))
  );
}
