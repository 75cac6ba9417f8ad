import { z } from "zod";
import { ENDED_STAGES } from "../../domain/pipeline/stages.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import {
  applicationsOf,
  describeInterview,
  type Interview,
  interviewsOf,
  knownAs,
  markActive,
  storedCandidate,
  theApplication,
} from "../candidates/mod.ts";
import { storedJob } from "../jobs/mod.ts";
import { defineTool } from "../shared/app.ts";
import { invalid, quoted } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { idFor, takeNumbers } from "../shared/ids.ts";
import { mayReadCandidates, SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";
import { calendarFile } from "./calendar-file.ts";

const USUAL_MINUTES = 60;
const WITH_OFFSET = z.union([z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 })]);

// Checked by a function, as the pattern would add 500 characters to the catalog.
const start = field.filledLine.refine(
  (text) => text.startsWith("20") && WITH_OFFSET.safeParse(text).success,
  "must be a date and time with its offset from UTC on that day, such as 2027-03-15T14:00-06:00",
);

const request = z.object({
  interviewId: field.id.optional(),
  jobId: field.id,
  candidateId: field.id,
  start: start.optional().describe("With its offset: 2027-03-15T14:00-06:00."),
  minutes: z.int().min(1).max(1440).optional(),
  interviewers: z.array(field.filledLine).max(20).optional(),
  place: z.string().trim().max(1000).optional(),
  cancel: z.boolean().optional(),
});
type Request = z.output<typeof request>;

/** @throws {ToolError} unless the interview is one of this application. */
export async function storedInterview(
  db: Db,
  { interviewId, jobId, candidateId }: { interviewId: string; jobId: string; candidateId: string },
): Promise<Interview> {
  const found = (await interviewsOf(db, [candidateId])).find((each) => each.id === interviewId && each.jobId === jobId);
  if (found) return found;
  throw new ToolError(
    "INTERVIEW_NOT_FOUND",
    `This application has no interview ${quoted(interviewId)}, and nothing was changed. get_candidate lists theirs.`,
  );
}

/** Without an id it is one that starts at the same moment, so that a repeated call books nothing twice. */
async function interviewMeant(db: Db, { interviewId, jobId, candidateId, start }: Request) {
  if (interviewId) return await storedInterview(db, { interviewId, jobId, candidateId });
  return (await interviewsOf(db, [candidateId])).find((each) =>
    each.jobId === jobId && each.status !== "cancelled" && start && Date.parse(each.startsAt) === Date.parse(start)
  );
}

/** What is stored of an interview once the request has changed it. */
function columnsOf(given: Partial<Request>, earlier?: Interview) {
  const before = earlier && describeInterview(earlier), start = given.start ?? before?.start;
  if (!start) throw invalid("A new interview needs start. To change one, give its interviewId.");
  const from = Math.floor(Date.parse(start) / 1000) * 1000, minutes = given.minutes ?? before?.minutes ?? USUAL_MINUTES;
  return {
    starts_at: new Date(from).toISOString(),
    ends_at: new Date(from + minutes * 60_000).toISOString(),
    utc_offset: start.endsWith("Z") ? "Z" : start.slice(-6),
    interviewers: JSON.stringify([...new Set(given.interviewers ?? before?.interviewers)]),
    place: (given.place ?? before?.place) || null,
    // A new time books a cancelled interview again.
    cancelled: (given.cancel ?? (!given.start && before?.status === "cancelled")) ? 1 as const : 0 as const,
  };
}

async function putInterview(db: Db, given: Request): Promise<Interview> {
  const { jobId, candidateId } = given;
  const job = await storedJob(db, jobId);
  await storedCandidate(db, candidateId);
  const applications = await applicationsOf(db, [candidateId], jobId);
  const { stage } = theApplication(applications, { candidateId, what: "application to this job" });
  const earlier = await interviewMeant(db, given);
  if (given.cancel && !earlier) throw invalid("Give the interviewId of the interview to cancel. Nothing was changed.");
  const columns = columnsOf(given, earlier);
  if (earlier && JSON.stringify(columns) === JSON.stringify(columnsOf({}, earlier))) return earlier;
  if (!columns.cancelled && job.status === "closed") {
    throw new ToolError("JOB_CLOSED", "The job is closed, so its interviews can only be cancelled. Reopen it first.");
  }
  if (!columns.cancelled && ENDED_STAGES.includes(stage)) {
    const message = `The application is ${stage}, so its interviews can only be cancelled. Reopen it first.`;
    throw new ToolError("APPLICATION_ENDED", message);
  }

  const interviewId = earlier?.id ?? idFor("int", await takeNumbers(db, "entry"));
  const changed = { ...columns, sequence: earlier ? earlier.sequence + 1 : 0, updated_at: new Date().toISOString() };
  await db.insertInto("interviews")
    .values({ ...changed, id: interviewId, job_id: jobId, candidate_id: candidateId, uid: crypto.randomUUID() })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(changed)).execute();
  await markActive(db, [candidateId]);
  return await storedInterview(db, { interviewId, jobId, candidateId });
}

const whoIsSeen = async (db: Db, { candidateId: id, name }: Interview): Promise<string> =>
  (await knownAs(db, [{ id, name }])).get(id) ?? id;

export const saveInterview = defineTool({
  name: "save_interview",
  title: "Save an interview",
  description: "Books an interview, or with interviewId changes or cancels it. Gives a calendar file; invites nobody.",
  toolset: "talent",
  scope: SCOPES.writeCandidates,
  effect: "write",
  input: request,
  output: z.object({ interview: shape.interview, ics: shape.text }),
  untrusted: ["ics"],
  verbatim: ["ics"],
  async run(given, { app, call }) {
    const stored = await call.write((db) => putInterview(db, given)), mayRead = mayReadCandidates(call.caller);
    // A place can be the person's phone number or address.
    const interview = mayRead || given.place ? stored : { ...stored, place: undefined };
    const who = mayRead ? await whoIsSeen(app.database.db, interview) : interview.candidateId;
    return { interview: describeInterview(interview), ics: await calendarFile(interview, who) };
  },
});

export const getCalendarFile = defineTool({
  name: "get_calendar_file",
  title: "Get an interview's calendar file",
  description: "Gives the calendar file of an interview as it stands.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  unlisted: true,
  personal: true,
  input: z.object({ interviewId: field.id, jobId: field.id, candidateId: field.id }),
  output: z.object({ ics: shape.text }),
  verbatim: ["ics"],
  async run(ids, { app: { database: { db } } }) {
    const interview = await storedInterview(db, ids);
    return { ics: await calendarFile(interview, await whoIsSeen(db, interview)) };
  },
});
