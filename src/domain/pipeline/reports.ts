import { ageGroup } from "./age-group.ts";
import { daysBetween, FUNNEL, type Stage, STAGES } from "./stages.ts";

/** One application, with its stage changes in order. */
export interface Journey {
  /** After a merge, this may not be where the last change led. */
  stage: Stage;
  source?: string;
  sex?: string;
  race?: string;
  /** As it was written: an age, a range or a date of birth. */
  age?: string;
  disability?: string;
  changes: { stage: Stage; at: string }[];
}

export type ReportRow = Record<string, string | number | boolean | undefined>;

const round = (value: number, digits: number): number => Number(value.toFixed(digits));
const rate = (part: number, whole: number): number | undefined => whole > 0 ? round(part / whole, 4) : undefined;
const step = (stage: Stage): number => (FUNNEL as readonly Stage[]).indexOf(stage);

/** Someone who skipped a stage of the funnel counts as having passed it. */
function reached({ changes }: Journey, stage: Stage): boolean {
  if (stage === "new") return true;
  return changes.some((change) => step(stage) < 0 ? change.stage === stage : step(change.stage) >= step(stage));
}

const countReached = (journeys: readonly Journey[], stage: Stage): number =>
  journeys.filter((journey) => reached(journey, stage)).length;

function median(values: number[]): number | undefined {
  values.sort((a, b) => a - b);
  const middle = (values.length - 1) / 2;
  return values.length > 0 ? round((values[Math.floor(middle)]! + values[Math.ceil(middle)]!) / 2, 1) : undefined;
}

/** How many reached each stage, how many are there now, and how long they stay. A stay that goes on counts until `now`. */
export function funnelReport(journeys: readonly Journey[], now: string): ReportRow[] {
  return STAGES.map((stage) => {
    const previous = FUNNEL[step(stage) - 1];
    const isWaiting = step(stage) >= 0 && stage !== "hired";
    const stays = journeys.flatMap(({ changes, stage: present }) =>
      changes.flatMap((change, i) => {
        const end = changes[i + 1]?.at ?? (present === stage ? now : undefined);
        // A stage that an imported row had passed through has no known length.
        return change.stage === stage && end && changes[i + 1]?.at !== change.at ? [daysBetween(change.at, end)] : [];
      })
    );
    return {
      stage,
      reached: countReached(journeys, stage),
      current: journeys.filter((journey) => journey.stage === stage).length,
      conversionRate: previous && rate(countReached(journeys, stage), countReached(journeys, previous)),
      medianDaysInStage: isWaiting ? median(stays) : undefined,
    };
  });
}

function grouped(journeys: readonly Journey[], groupOf: (journey: Journey) => string): [string, Journey[]][] {
  return [...Map.groupBy(journeys, groupOf)].sort(([a, these], [b, those]) =>
    those.length - these.length || (a < b ? -1 : 1)
  );
}

export function sourcesReport(journeys: readonly Journey[]): ReportRow[] {
  return grouped(journeys, (journey) => journey.source ?? "unknown").map(([source, group]) => ({
    source,
    applicants: group.length,
    interviewed: countReached(group, "interview"),
    hired: countReached(group, "hired"),
    hireRate: rate(countReached(group, "hired"), group.length),
  }));
}

const CATEGORIES: Record<string, (journey: Journey) => string | undefined> = {
  sex: ({ sex }) => sex,
  race: ({ race }) => race,
  sex_and_race: ({ sex, race }) => sex && race && `${sex}, ${race}`,
  age: ({ age, changes }) => age && ageGroup(age, changes[0]!.at),
  disability: ({ disability }) => disability,
};
/** Fewer employers ask about these, so they are left out where nobody answered. */
const SELDOM_ASKED = ["age", "disability"];
/** Below this, one decision moves a rate by more than three points. */
const SMALL_GROUP = 30;

/** Each group's selection rate, and its ratio to the best group's. People who did not say are counted, not rated. */
export function impactReport(journeys: readonly Journey[], selectedAt: Stage): ReportRow[] {
  return Object.entries(CATEGORIES).flatMap(([category, groupOf]) => {
    const known = journeys.filter(groupOf);
    if (known.length === 0 && SELDOM_ASKED.includes(category)) return [];
    const groups = grouped(known, (journey) => groupOf(journey)!).map(([group, members]) => ({
      group,
      applicants: members.length,
      selected: countReached(members, selectedAt),
    }));
    const best = groups.reduce((most, { selected, applicants }) => Math.max(most, selected / applicants), 0);
    return [
      ...groups.map((row) => ({
        category,
        ...row,
        selectionRate: rate(row.selected, row.applicants),
        impactRatio: rate(row.selected / row.applicants, best),
        smallGroup: row.applicants < SMALL_GROUP,
      })),
      { category, group: "unknown", applicants: journeys.length - known.length },
    ];
  });
}
