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
const DAY_MS = 86_400_000;

const monthTerms = (year: number, month: number): string[] => [`@${month}`, `@${year}-${month}`];

/** The terms under which a daily note is filed, from the date in its name. */
export function noteDates(path: string): string[] {
  const [year, month, day] = /(\d{4})-(\d\d)-(\d\d)/.exec(path)?.slice(1).map(Number) ?? [];
  if (!year || !month || !day) return [];
  const recalled = Array.from({ length: DAYS_RECALLED + 1 }, (_, back) => {
    const date = new Date(Date.UTC(year, month - 1, day - back));
    return `@~${date.getUTCMonth() + 1}/${date.getUTCDate()}`;
  });
  return [
    ...monthTerms(year, month),
    `@${month}/${day}`,
    dayTerm(Date.UTC(year, month - 1, day)),
    ...recalled,
  ];
}

/** The terms for what was said on a day, given as `YYYY-MM-DD`. */
export function dayTerms(day: string): string[] {
  return noteDates(day).filter((term) => !term.startsWith("@~"));
}

/** The same terms, for the dates that a query names. */
export function queryDates(query: string, today: string): string[] {
  const text = query.normalize("NFKC").toLowerCase();
  const dates = NUMBERED.flatMap((form) =>
    [...text.matchAll(form)].map((found) => found.slice(1).map(Number)),
  );
  for (const [whole, before, name = "", after, year] of text.matchAll(NAMED)) {
    if (whole !== "may") dates.push([Number(year), MONTHS.indexOf(name) + 1, Number(before ?? after)]);
  }
  const named = dates.flatMap(([year, month = 0, day]) => [
    ...(year ? monthTerms(year, month) : [`@${month}`]),
    ...(day ? [`@${month}/${day}`, `@~${month}/${day}`] : []),
  ]);
  return [...named, ...daysAgoIn(text, today).map((ago) => dayTerm(Date.parse(today) - ago * DAY_MS))];
}

/** For words such as "yesterday" and "지난주", how many days ago each day was that they mean. Weeks start on Monday. */
function daysAgoIn(text: string, today: string): number[] {
  const date = new Date(today);
  const [intoWeek, intoMonth] = [(date.getUTCDay() + 6) % 7, date.getUTCDate() - 1];
  const lastMonth = new Date(Date.parse(today) - (intoMonth + 1) * DAY_MS).getUTCDate();
  const days = (nearest: number, count = 1): number[] =>
    Array.from({ length: count }, (_, at) => nearest + at);
  const meanings: [words: RegExp, daysAgo: (count: number) => number[]][] = [
    [/\btoday\b|\bthis morning\b|오늘/, () => days(0)],
    [/(?<!before )\byesterday\b|\blast night\b|어제|어젯밤|어저께/, () => days(1)],
    [/\bday before yesterday\b|그제|그저께/, () => days(2)],
    [/\b(\d{1,3}) ?(?:days? ago|일 ?전)/, (count) => days(count)],
    [/\b(\d{1,2}) ?(?:weeks? ago|주 ?전)/, (count) => days(intoWeek + 7 * count - 6, 7)],
    [/\bthis week\b|이번 ?주/, () => days(0, intoWeek + 1)],
    [/\blast week\b|(지난|저번) ?주/, () => days(intoWeek + 1, 7)],
    [/\bthis month\b|이번 ?달/, () => days(0, intoMonth + 1)],
    [/\blast month\b|(지난|저번) ?달/, () => days(intoMonth + 1, lastMonth)],
  ];
  return meanings.flatMap(([words, daysAgo]) => {
    const found = words.exec(text);
    return found ? daysAgo(Number(found[1])) : [];
  });
}

function dayTerm(time: number): string {
  return `@day ${time / DAY_MS}`;
}
