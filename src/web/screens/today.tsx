import { useState } from "preact/hooks";
import { jobLink } from "../address.ts";
import { TIME_ZONE } from "../clock.ts";
import { nameOf } from "../blind.ts";
import { Card, Page, When } from "../components/layout.tsx";
import { StageBadge } from "../components/marks.tsx";
import { can, change } from "../connection.ts";
import { usePages, useTool } from "../loading.ts";
import { attempt, tell } from "../notices.tsx";
import type { Results } from "../tools.ts";
import { counted } from "../wording.ts";
import { Agenda, AGENDA_LISTS } from "./agenda.tsx";
import { JobList, NewJob, NewJobButton } from "./jobs.tsx";
import { WaitingLetters } from "./letters/batches.tsx";
import { MailboxCard } from "./mailbox.tsx";

type Waiting = Results["get_pipeline"]["new"][number];

const SHOWN = 8;
const SHOWN_MORE = 25;

const LISTS = [
  { list: "new", title: "New applicants", none: "Every applicant has been looked at." },
  { list: "reapplied", title: "Applied again", none: undefined },
  { list: "stale", title: "Waiting for a week or more", none: "Nobody has waited that long." },
  { list: "notTold", title: "Not told of an offer or rejection", none: "Everyone has been told." },
] as const;

const markTold = (person: Waiting) =>
  attempt(async () => {
    await change("update_candidate", { candidateId: person.candidateId, jobId: person.jobId, told: true });
    tell(`${nameOf(person)} is marked as told.`);
  });

function WaitingList({ people, canTell }: { people: Waiting[]; canTell: boolean }) {
  return (
    <ul class="rows">
      {people.map((person) => {
        const { candidateId, jobId, jobTitle, stage: kind, stageName: stage = kind, days } = person;
        return (
          <li key={candidateId + jobId}>
            <div class="grow">
              <a class="name" href={jobLink(jobId, "review", { stage, person: candidateId })}>{nameOf(person)}</a>
              <small>{jobTitle}</small>
            </div>
            <StageBadge stage={stage} kind={kind} />
            <span class="soft number">{days === 0 ? "today" : counted(days, "day")}</span>
            {canTell && (
              <button
                type="button"
                aria-label={`Mark told: ${nameOf(person)}`}
                onClick={() => markTold(person)}
              >
                Mark told
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Today() {
  const pipeline = usePages("get_pipeline", { timeZone: TIME_ZONE }, [
      ...LISTS.map(({ list }) => list),
      ...AGENDA_LISTS,
    ]),
    jobs = useTool("search_jobs", { pageSize: 1 });
  const [shownOf, setShownOf] = useState<Record<string, number>>({});
  if (jobs.data?.totalMatches === 0 && can("save_job")) return <NewJob />;
  if (jobs.isStale) return null;
  return (
    <Page title="Today" actions={<NewJobButton />}>
      {jobs.data && (
        <Card title="Open jobs">
          <JobList status="open" />
        </Card>
      )}
      {can("settle_messages") && <WaitingLetters />}
      <When loaded={pipeline}>
        {(today) => (
          <div class="columns">
            {can("check_mailbox") && <MailboxCard />}
            <Agenda today={today} />
            {LISTS.map(({ list, title, none }) => {
              const people = today[list], count = today.counts[list], shown = shownOf[list] ?? SHOWN;
              const showMore = () => {
                setShownOf({ ...shownOf, [list]: shown + SHOWN_MORE });
                if (people.length < Math.min(count, shown + SHOWN_MORE)) pipeline.more?.();
              };
              const canTell = list === "notTold" && can("update_candidate");
              return (none || count > 0) && (
                <Card key={list} title={title} actions={<span class="figure">{count.toLocaleString("en")}</span>}>
                  {count === 0 && <p class="soft">{none}</p>}
                  {count > 0 && <WaitingList people={people.slice(0, shown)} canTell={canTell} />}
                  {count > shown && (
                    <button type="button" aria-label={`Show more: ${title}`} onClick={showMore}>Show more</button>
                  )}
                </Card>
              );
            })}
          </div>
        )}
      </When>
    </Page>
  );
}
