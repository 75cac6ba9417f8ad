/** Booking, changing and cancelling interviews. Times are shown and typed on this browser's clock. */
import { localTime, TIME_ZONE, withOffset } from "../../clock.ts";
import { Card, Caution, Empty, Field, Scroller } from "../../components/layout.tsx";
import { Icon } from "../../components/marks.tsx";
import { call, can, change } from "../../connection.ts";
import { download } from "../../files.ts";
import { ask, attempt, tell } from "../../notices.tsx";
import type { Results } from "../../tools.ts";
import { counted, joined, moment } from "../../wording.ts";
import { Reviews } from "../review/feedback.tsx";
import type { PersonProps } from "./person.tsx";

type Interview = Results["save_interview"]["interview"];

const idsOf = ({ id, jobId, candidateId }: Interview) => ({ interviewId: id, jobId, candidateId });
const fileName = ({ start, status }: Interview): string =>
  `${status === "cancelled" ? "cancelled" : "interview"}-${start.slice(0, 10)}.ics`;

async function save(args: object, words: string): Promise<void> {
  const { interview, ics } = await change("save_interview", args);
  download(fileName(interview), ics);
  tell(`${words} Open the downloaded calendar file, and pass it on to the others.`);
}

function askToBook(ids: { jobId: string; candidateId: string }, { earlier, manager }: {
  earlier?: Interview;
  manager?: string;
}): void {
  const shown = earlier && localTime(new Date(earlier.start));
  // A time that is left alone keeps the clock that it was arranged by, which letters give and a colleague may not share.
  const startOf = (typed: string) => typed === shown ? earlier!.start : withOffset(typed);
  ask({
    title: earlier ? "Change the interview" : "Book an interview",
    action: earlier ? "Save" : "Book",
    body: (
      <>
        <div class="row">
          <Field label={`Start (${TIME_ZONE})`}>
            <input
              name="start"
              type="datetime-local"
              required
              max="2099-12-31T23:59"
              defaultValue={shown}
            />
          </Field>
          <Field label="Minutes">
            <input name="minutes" type="number" required min={1} max={1440} defaultValue={earlier?.minutes ?? 60} />
          </Field>
        </div>
        <Field label="Interviewers, one a line">
          <textarea name="interviewers" rows={3} defaultValue={earlier?.interviewers.join("\n") ?? manager} />
        </Field>
        <Field label="Place or link">
          <input name="place" maxLength={1000} defaultValue={earlier?.place} />
        </Field>
      </>
    ),
    onSubmit: (values) =>
      save({
        ...ids,
        start: startOf(String(values.get("start"))),
        minutes: Number(values.get("minutes")),
        interviewers: String(values.get("interviewers")).split("\n").filter((line) => line.trim()),
        place: values.get("place"),
      }, earlier ? "Changed." : "Booked."),
  });
}

export function askToCancel(interview: Interview): void {
  ask({
    title: `Call off the interview of ${moment(interview.start)}?`,
    action: "Call it off",
    isDestructive: true,
    body: <p>You get a file that takes it out of calendars. Nobody is written to.</p>,
    onSubmit: () => save({ ...idsOf(interview), cancel: true }, "Cancelled."),
  });
}

export function CalendarButton({ interview }: { interview: Interview }) {
  const get = async () => download(fileName(interview), (await call("get_calendar_file", idsOf(interview))).ics);
  return (
    <button type="button" onClick={() => attempt(get)}>
      <Icon name="download" /> Calendar file
    </button>
  );
}

function InterviewRow({ interview, isOpen }: { interview: Interview; isOpen: boolean }) {
  const { start, minutes, interviewers, place, status } = interview;
  return (
    <li>
      <div class="grow">
        <b>{moment(start)}</b> {status === "cancelled" && <span class="badge">Cancelled</span>}
        <small>{joined(counted(minutes, "minute"), interviewers.join(", "), place)}</small>
      </div>
      <CalendarButton interview={interview} />
      {can("save_interview") && isOpen && (
        <button
          type="button"
          onClick={() => askToBook(idsOf(interview), { earlier: interview })}
        >
          {status === "cancelled" ? "Book again" : "Change"}
        </button>
      )}
      {can("save_interview") && status !== "cancelled" && (
        <button type="button" onClick={() => askToCancel(interview)}>Cancel</button>
      )}
    </li>
  );
}

export function Interviews({ candidate, job }: PersonProps) {
  const applications = candidate.applications.filter(({ jobId }) => !job || jobId === job.id).toReversed();
  if (applications.length === 0) return <Empty title="They have no application to be interviewed for" />;
  return (
    <Scroller label="Interviews">
      <div class="stack padded">
        {applications.map(({ jobId, jobTitle, stage }) => {
          const interviews = candidate.interviews.filter((each) => each.jobId === jobId);
          const isOpen = stage !== "rejected" && stage !== "withdrawn" && job?.status !== "closed";
          const book = () => askToBook({ jobId, candidateId: candidate.id }, { manager: job?.manager });
          return (
            <Card
              key={jobId}
              title={jobTitle}
              hint={interviews.length === 0 ? "No interview is booked." : undefined}
              actions={can("save_interview") && isOpen && (
                <button type="button" class="primary" onClick={book}>Book an interview</button>
              )}
            >
              {interviews.some(({ status }) => status === "to_cancel") && (
                <Caution>The application or the job has ended, but an interview is still booked.</Caution>
              )}
              {interviews.length > 0 && (
                <ul class="rows">
                  {interviews.toReversed().map((each) => (
                    <InterviewRow key={each.id} interview={each} isOpen={isOpen} />
                  ))}
                </ul>
              )}
              {!job && (
                <div class="feedback">
                  <Reviews {...{ candidate, jobId }} />
                </div>
              )}
            </Card>
          );
        })}
      </div>
    </Scroller>
  );
}
