/** The part of the day's work that comes from interviews. */
import { z } from "zod";
import { reviewsMissing } from "../../domain/pipeline/reviews.ts";
import { daysBefore, daysBetween, type Stage } from "../../domain/pipeline/stages.ts";
import { Page, type PageRequest } from "../../toolkit/page.ts";
import {
  clockTime,
  describeInterview,
  type Interview,
  interviewFrom,
  interviewsIn,
  standInsFor,
  storedReviews,
} from "../candidates/mod.ts";
import * as field from "../shared/fields.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";

/** Later on, the decision that the feedback was for has been made. */
const UNDECIDED: readonly Stage[] = ["new", "screening", "interview"];

const dayIn = (timeZone: string, instant: string): string => new Date(instant).toLocaleDateString("en", { timeZone });

function isTimeZone(name: string): boolean {
  try {
    return Boolean(dayIn(name, "2000-01-01"));
  } catch {
    return false;
  }
}

export const timeZone = field.filledLine.refine(isTimeZone, "must be a time zone, such as America/Denver").optional()
  .describe("The user's: America/Denver.");

const entry = shape.interview.extend({ ...shape.named, jobTitle: shape.text });
export const agendaShape = {
  interviews: z.array(entry).describe("Today's."),
  awaitingReview: z.array(entry.extend({ reviewsMissing: shape.number, days: shape.number })),
  interviewsToCancel: z.array(entry).describe("Still to come, though the application has ended or the job is closed."),
};
export const AGENDA_LISTS: string[] = Object.keys(agendaShape);

/** The server's own clock says nothing of a user's day. Without their zone, it is the day where each was arranged. */
function isToday({ startsAt, utcOffset }: Interview, { now, timeZone }: { now: string; timeZone?: string }): boolean {
  const dayOf = (instant: string) => timeZone ? dayIn(timeZone, instant) : clockTime(instant, utcOffset).slice(0, 10);
  return dayOf(startsAt) === dayOf(now);
}

export async function agenda(
  db: Db,
  { jobId, timeZone, page }: { jobId?: string; timeZone?: string; page: PageRequest },
) {
  const now = new Date().toISOString();
  const booked = interviewsIn(db).where("cancelled", "=", 0)
    .$if(jobId !== undefined, (query) => query.where("interviews.job_id", "=", jobId!));
  const recent = (await booked.where("starts_at", ">", daysBefore(now, 2)).execute()).map(interviewFrom);
  const held = (await booked.where("ends_at", "<=", now).where("jobs.status", "=", "open")
    .where("applications.stage", "in", UNDECIDED).execute()).map(interviewFrom);
  const reviews = Map.groupBy(
    await storedReviews(db, [...new Set(held.map(({ candidateId }) => candidateId))], jobId),
    (each) => each.jobId + each.candidateId,
  );
  const standIns = await standInsFor(db, [...recent, ...held].map(({ candidateId: id, name }) => ({ id, name })));
  const entryOf = (each: Interview) => ({
    ...describeInterview(each),
    name: each.name,
    knownAs: standIns.get(each.candidateId),
    jobTitle: each.jobTitle,
  });
  function pageOf<Item extends { start: string; id: string }>(list: string, items: Item[]): Page<Item> {
    const [after = ""] = page.afterIn?.[list] ?? [];
    const rows = items.map((item) => ({ item, cursor: [`${new Date(item.start).toISOString()} ${item.id}`] as const }))
      .filter(({ cursor }) => cursor[0] > after).sort((a, b) => a.cursor[0] < b.cursor[0] ? -1 : 1);
    return Page.of(rows, page.size);
  }
  return {
    interviews: pageOf(
      "interviews",
      recent.filter((each) => each.status === "scheduled" && isToday(each, { now, timeZone })).map(entryOf),
    ),
    awaitingReview: pageOf(
      "awaitingReview",
      held.map((each) => ({
        ...entryOf(each),
        reviewsMissing: reviewsMissing(each, reviews.get(each.jobId + each.candidateId) ?? []),
        days: Math.floor(daysBetween(each.endsAt, now)),
      })).filter((each) => each.reviewsMissing > 0),
    ),
    interviewsToCancel: pageOf(
      "interviewsToCancel",
      recent.filter(({ status }) => status === "to_cancel").map(entryOf),
    ),
  };
}
