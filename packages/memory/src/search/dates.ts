const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);
const NAMED = new RegExp(
  `\\b(?:(\\d{1,2})(?:st|nd|rd|th)? (?:of )?)?(${MONTHS.join("|")})\\b(?: (\\d{1,2})(?:st|nd|rd|th)?\\b)?(?:,? ?(\\d{4}))?`,
  "g",
);
const NUMBERED = [
  /(\d{4})[-./](\d{1,2})(?:[-./](\d{1,2}))?/g,
  /(?:(\d{4})[년年]\s*)?(\d{1,2})[월月](?:\s*(\d{1,2})[일日])?/g,
];
/** A note often tells of the days just before it. */
const DAYS_RECALLED = 7;

const monthTerms = (year: number, month: number): string[] => [`@${month}`, `@${year}-${month}`];

/** The terms under which a daily note is filed, from the date in its name. */
export function noteDates(path: string): string[] {
  const [year, month, day] = /(\d{4})-(\d\d)-(\d\d)/.exec(path)?.slice(1).map(Number) ?? [];
  if (!year || !month || !day) return [];
  const recalled = Array.from({ length: DAYS_RECALLED + 1 }, (_, back) => {
    const date = new Date(Date.UTC(year, month - 1, day - back));
    return `@~${date.getUTCMonth() + 1}/${date.getUTCDate()}`;
  });
  return [...monthTerms(year, month), `@${month}/${day}`, ...recalled];
}

/** The same terms, for the dates that a query names. */
export function queryDates(query: string): string[] {
  const text = query.normalize("NFKC").toLowerCase();
  const dates = NUMBERED.flatMap((form) =>
    [...text.matchAll(form)].map((found) => found.slice(1).map(Number)),
  );
  for (const [whole, before, name = "", after, year] of text.matchAll(NAMED)) {
    if (whole !== "may") dates.push([Number(year), MONTHS.indexOf(name) + 1, Number(before ?? after)]);
  }
  return dates.flatMap(([year, month = 0, day]) => [
    ...(year ? monthTerms(year, month) : [`@${month}`]),
    ...(day ? [`@${month}/${day}`, `@~${month}/${day}`] : []),
  ]);
}
