import { newCorrections } from "./allot.ts";
import type { Holdings } from "./holdings.ts";

const NOUNS = {
  stage_changes: "stage change",
  reviews: "review",
  interviews: "interview",
  notes: "note",
  messages: "letter",
} as const;

/** What someone holds that none of the merged records did, such as "1 review, 2 notes". */
function addedSince(now: Holdings, earlier: readonly Holdings[]): string {
  const countNew = (keys: (holdings: Holdings) => unknown[]) =>
    new Set(keys(now)).difference(new Set(earlier.flatMap(keys))).size;
  const counts: [string, number][] = [
    ...Object.entries(NOUNS).map(([table, noun]): [string, number] => [
      noun,
      countNew((each) => each[table as keyof typeof NOUNS].map(({ id }) => id)),
    ]),
    ["ruling", countNew(({ rulings }) => rulings.map(({ job_id, label, at }) => `${job_id} ${label} ${at}`))],
    ["tag", countNew(({ tags }) => tags)],
    ["correction", Object.keys(newCorrections(now.corrections, earlier.map((each) => each.corrections))).length],
  ];
  return counts.filter(([, count]) => count > 0).map(([noun, count]) => `${count} ${noun}${count > 1 ? "s" : ""}`)
    .join(", ");
}

export function summaryOfUndoing(
  { stayed, left, earlier }: { stayed: Holdings; left: Holdings; earlier: readonly Holdings[] },
): string {
  const [staying, going] = [addedSince(stayed, earlier), addedSince(left, earlier)];
  return [
    "Each has back what was theirs before the merge.",
    staying && `These came after the last merge, and stay with ${stayed.ids[0]}: ${staying}.`,
    going &&
    `These came after the last merge, for the other's own application or address, and went to ${
      left.ids[0]
    }: ${going}.`,
    !staying && !going && "Nothing was added after the last merge.",
  ].filter(Boolean).join(" ");
}

export function summaryOfSplit({ from, isStillMerged }: { from: string; isStillMerged: boolean }): string {
  const rule = "An application, with its history, goes with the first resume that was sent for it. " +
    `Tags, corrections and general notes stay with ${from}${
      isStillMerged ? "" : ", except notes from before its first file came"
    }.`;
  return isStillMerged
    ? `The merge is not undone until every resume of one of its records is split off, so what they shared stays. ${rule}`
    : rule;
}
