import { daysBetween, FUNNEL, isBareDate, type Stage, STAGES } from "./stages.ts";

/** One application, with its stage changes in order. */
export interface Journey {
  jobId: string;
  jobTitle: string;
  /** Whoever was still waiting when the job closed waits no longer. */
  isClosed?: boolean;
  appliedAt: string;
  /** Once for each stage that they were told of. */
  toldAt: string[];
  /** Only for the scoring report. */
  total?: number;
  /** After a merge, this may not be where the last change led. */
  stage: Stage;
  source?: string;
  sex?: string;
  race?: string;
  /** As it was written: an age, a range or a date of birth. */
  age?: string;
  disability?: string;
  changes: {
    stage: Stage;
    stageName?: string;
    at: string;
    isDecision?: boolean;
    isUndo?: boolean;
    isImported?: boolean;
  }[];
}

/** Each kind of report fills its own fields. */
export type ReportRow =
  & { stage?: Stage; smallGroup?: boolean }
  & Partial<Record<"jobId" | "jobTitle" | "event" | "stageName" | "source" | "category" | "group", string>>
  & Partial<Record<"count" | "reached" | "current" | "conversionRate" | "medianDaysInStage", number>>
  & Partial<Record<"applicants" | "interviewed" | "hired" | "hireRate", number>>
  & Partial<Record<"selected" | "selectionRate" | "aboveMedian" | "scoringRate" | "impactRatio", number>>;

/** Instants, both included. */
export interface Period {
  since?: string;
  until?: string;
  /** The same on the clock of whoever asks, to place a bare date by. */
  onClock?: Period;
}

export function isWithin({ since, until, onClock }: Period, at: string): boolean {
  if (onClock && isBareDate(at)) return isWithin(onClock, `${at.slice(0, 10)}T12:00`);
  return at >= (since ?? at) && at <= (until ?? at);
}

/** Without the moves that were taken back: a slip of the finger is no interview. */
export function withoutUndone(changes: Journey["changes"]): Journey["changes"] {
  const kept: Journey["changes"] = [];
  for (const change of changes) {
    if (change.isUndo && kept.at(-2)?.stage === change.stage) kept.pop();
    else kept.push(change);
  }
  return kept;
}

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
  return values.length > 0 ? (values[Math.floor(middle)]! + values[Math.ceil(middle)]!) / 2 : undefined;
}

/** How many reached each stage, how many are there now, and how long they stay. A stay that goes on counts until `now`. */
export function funnelReport(journeys: readonly Journey[], now: string): ReportRow[] {
  return STAGES.map((stage) => {
    const previous = FUNNEL[step(stage) - 1];
    const isWaiting = step(stage) >= 0 && stage !== "hired";
    const stays = journeys.flatMap(({ changes: all, stage: present, isClosed }) =>
      // A first and a second interview are one stay.
      all.filter((change, i) => change.stage !== all[i - 1]?.stage).flatMap((change, i, changes) => {
        const end = changes[i + 1]?.at ?? (present === stage && !isClosed ? now : undefined);
        // A stage that an imported row had passed through has no known length.
        return change.stage === stage && end && changes[i + 1]?.at !== change.at ? [daysBetween(change.at, end)] : [];
      })
    );
    const days = isWaiting ? median(stays) : undefined;
    return {
      stage,
      reached: countReached(journeys, stage),
      current: journeys.filter((journey) => journey.stage === stage).length,
      conversionRate: previous && rate(countReached(journeys, stage), countReached(journeys, previous)),
      medianDaysInStage: days && round(days, 1),
    };
  });
}

function grouped(journeys: readonly Journey[], groupOf: (journey: Journey) => string): [string, Journey[]][] {
  return [...Map.groupBy(journeys, groupOf)].sort(([a, these], [b, those]) =>
    those.length - these.length || (a < b ? -1 : 1)
  );
}

/** Spellings that differ only in case are one source, shown by the commonest. */
export function sourcesReport(journeys: readonly Journey[]): ReportRow[] {
  const sourceOf = (journey: Journey) => journey.source ?? "unknown";
  return grouped(journeys, (journey) => sourceOf(journey).toLowerCase()).map(([, group]) => ({
    source: grouped(group, sourceOf)[0]![0],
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

/** Each group's rate, and its ratio to the best group's. People who did not say are counted, not rated. */
function ratesByGroup(journeys: readonly Journey[], isFavoured: (journey: Journey) => boolean) {
  type Row =
    & { category: string; group: string; applicants: number; favoured?: number; rate?: number }
    & Pick<ReportRow, "impactRatio" | "smallGroup">;
  return Object.entries(CATEGORIES).flatMap(([category, groupOf]): Row[] => {
    const known = journeys.filter(groupOf);
    if (known.length === 0 && SELDOM_ASKED.includes(category)) return [];
    const groups = grouped(known, (journey) => groupOf(journey)!).map(([group, members]) => ({
      group,
      applicants: members.length,
      favoured: members.filter(isFavoured).length,
    }));
    const best = groups.reduce((most, { favoured, applicants }) => Math.max(most, favoured / applicants), 0);
    return [
      ...groups.map((row) => ({
        category,
        ...row,
        rate: rate(row.favoured, row.applicants),
        impactRatio: rate(row.favoured / row.applicants, best),
        smallGroup: row.applicants < SMALL_GROUP,
      })),
      { category, group: "unknown", applicants: journeys.length - known.length },
    ];
  });
}

export function impactReport(journeys: readonly Journey[], selectedAt: Stage): ReportRow[] {
  return ratesByGroup(journeys, (journey) => reached(journey, selectedAt))
    .map(({ favoured, rate, ...row }) => ({ ...row, selected: favoured, selectionRate: rate }));
}

/** The share of each group that scores above the median of everyone, as 6 RCNY 5-300 defines the scoring rate. */
export function scoringReport(journeys: readonly Journey[]): { medianScore?: number; rows: ReportRow[] } {
  const middle = median(journeys.map(({ total }) => total!));
  return {
    medianScore: middle && round(middle, 3),
    rows: ratesByGroup(journeys, ({ total }) => total! > middle!)
      .map(({ favoured, rate, ...row }) => ({ ...row, aboveMedian: favoured, scoringRate: rate })),
  };
}

const EVENTS = ["applied", "moved", "told"] as const;

/** For each job: how many applied in a period, were moved to each stage, and were told of a decision. */
export function activityReport(
  journeys: readonly Journey[],
  period: Period,
): { applications: number; rows: ReportRow[] } {
  const happenings = journeys.map(({ jobId, jobTitle, appliedAt, toldAt, changes }) => {
    // What came with an imported row happened elsewhere, at some other time.
    const moves = changes.filter(({ at, isDecision, isImported }) =>
      (isDecision || at > appliedAt && !isImported) && isWithin(period, at)
    );
    const rows: ReportRow[] = [
      ...isWithin(period, appliedAt) ? [{ event: "applied" }] : [],
      ...moves.map(({ stage, stageName }) => ({ event: "moved", stage, stageName })),
      ...toldAt.some((at) => at > appliedAt && isWithin(period, at)) ? [{ event: "told" }] : [],
    ];
    return [...new Set(rows.map((row) => JSON.stringify({ jobId, jobTitle, ...row })))];
  });
  const place = ({ event, stage }: ReportRow) =>
    EVENTS.indexOf(event as never) * STAGES.length + STAGES.indexOf(stage!);
  const rows = [...Map.groupBy(happenings.flat(), (row) => row)]
    .map(([row, { length }]): ReportRow => ({ ...JSON.parse(row), count: length }));
  return {
    applications: happenings.filter(({ length }) => length > 0).length,
    rows: [...Map.groupBy(rows, ({ jobId }) => jobId).values()].flatMap((own) =>
      own.sort((a, b) => place(a) - place(b))
    ),
  };
}

/** The line that the US Age Discrimination in Employment Act draws. */
const OLDER_FROM = 40;

/** The least and the most that someone's age can be in a year, by what they wrote. */
function boundsOf(answer: string, year: number): [number, number] | undefined {
  const born = /\b(?:19|20)\d\d\b/.exec(answer)?.[0];
  if (born) return [year - Number(born) - 1, year - Number(born)];
  const [first, second, ...more] = answer.match(/\d+/g)?.map(Number) ?? [];
  if (first === undefined || first > 120 || more.length > 0) return undefined;
  if (second !== undefined) return [first, second];
  if (/or (?:under|younger|less)|and (?:under|below)|≤/.test(answer)) return [0, first];
  if (/under|below|less|younger|</.test(answer)) return [0, first - 1];
  return [first, /over|above|older|more|[+>≥]/.test(answer) ? Infinity : first];
}

/** Which side of the line someone was on at an instant. Undefined where their answer allows both, or is no age. */
export function ageGroup(answer: string, at: string): string | undefined {
  const [least, most] = boundsOf(answer, Number(at.slice(0, 4))) ?? [0, Infinity];
  return most < OLDER_FROM ? `under ${OLDER_FROM}` : least >= OLDER_FROM ? `${OLDER_FROM} and over` : undefined;
}
