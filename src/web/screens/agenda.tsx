/** The cards of Today that come from interviews. */
import type { ComponentChildren } from "preact";
import { jobLink } from "../address.ts";
import { nameOf } from "../blind.ts";
import { Card } from "../components/layout.tsx";
import { can } from "../connection.ts";
import type { Results } from "../tools.ts";
import { counted, joined, moment } from "../wording.ts";
import { askToCancel, CalendarButton } from "./person/interviews.tsx";

type Today = Results["get_pipeline"];

export const AGENDA_LISTS = ["interviews", "interviewsToCancel", "awaitingReview"] as const;

function InterviewsCard<Item extends Today["interviews"][number]>({ title, hint, items, children }: {
  title: string;
  hint?: string;
  items: Item[];
  children(item: Item): ComponentChildren;
}) {
  if (items.length === 0) return null;
  return (
    <Card title={title} hint={hint} actions={<span class="figure">{items.length}</span>}>
      <ul class="rows">
        {items.map((item) => (
          <li key={item.id}>
            <div class="grow">
              <a
                class="name"
                href={jobLink(item.jobId, "review", { list: "all", person: item.candidateId, view: "interviews" })}
              >
                {nameOf(item)}
              </a>
              <small>{joined(moment(item.start), item.jobTitle, item.interviewers.join(", "), item.place)}</small>
            </div>
            {children(item)}
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Agenda({ today }: { today: Today }) {
  return (
    <>
      <InterviewsCard title="Interviews today" items={today.interviews}>
        {(interview) => <CalendarButton interview={interview} />}
      </InterviewsCard>
      <InterviewsCard
        title="Interviews to cancel"
        hint="The application or the job has ended."
        items={today.interviewsToCancel}
      >
        {(interview) =>
          can("save_interview") && <button type="button" onClick={() => askToCancel(interview)}>Cancel</button>}
      </InterviewsCard>
      <InterviewsCard title="Waiting for feedback" items={today.awaitingReview}>
        {({ reviewsMissing }) => <span class="soft number">{counted(reviewsMissing, "review")} to come</span>}
      </InterviewsCard>
    </>
  );
}
