import { useEffect, useRef } from "preact/hooks";
import { here, jobLink } from "../../address.ts";
import { nameOf } from "../../blind.ts";
import { Empty } from "../../components/layout.tsx";
import { Icon, Score, StageBadge } from "../../components/marks.tsx";
import { ReviewTally } from "../../components/reviews.tsx";
import { can } from "../../connection.ts";
import { useTool } from "../../loading.ts";
import type { Entry, Job } from "../../tools.ts";
import { people, warningName } from "../../wording.ts";
import { kindOf } from "./decisions.tsx";
import { currentList, currentStage, isFiltered, NO_FILTERS } from "./filters.tsx";
import { PickActions, PickAll, PickBox } from "./picks.tsx";
import { WholeStage } from "./whole-stage.tsx";

const HINTS = {
  all: undefined,
  "second-look": "These were read poorly, so their scores may be too low. Read them yourself.",
  past: "People who applied to your other jobs, ranked for this one.",
};

/** Why a list is empty, and what to do about it. */
export function Nobody({ job }: { job: Job }) {
  const { data } = useTool("describe_applicants", { jobId: job.id });
  if (isFiltered()) {
    return (
      <Empty title="Nobody here matches">
        <div class="row">
          {currentList() !== "all" && (
            <a class="button" href={here({ list: "all", stage: undefined })}>Look in every stage</a>
          )}
          <a class="button" href={here(NO_FILTERS)}>Clear the filters</a>
        </div>
      </Empty>
    );
  }
  if (currentList() === "past") return <Empty title="Nobody else has applied to your jobs" />;
  if (!data) return null;
  const isNew = data.stages.length === 0;
  return (
    <Empty
      title={isNew
        ? "No applicants yet"
        : kindOf(job, currentStage(job)) === "new"
        ? "Everyone new has been reviewed"
        : "Nobody is here"}
    >
      {isNew && <p>Add resumes, a folder, a ZIP or a spreadsheet, and they are ranked here.</p>}
      <div class="row">
        {!isNew && <a class="button" href={here({ list: "all", stage: undefined })}>See everyone</a>}
        {can("import_candidates") && <a class="button primary" href={jobLink(job.id, "add")}>Add applicants</a>}
      </div>
    </Empty>
  );
}

function Row({ job, entry, isCurrent }: { job: Job; entry: Entry; isCurrent: boolean }) {
  const { candidateId, title, total, stage, missingRequired, warnings: [warning], flaggedAnswers: [flagged] = [] } =
    entry;
  const caution = flagged ? `${flagged.answer}: ${flagged.question}` : warning && warningName(warning);
  return (
    <li>
      <PickBox entry={entry} />
      <a href={here({ person: candidateId })} aria-current={isCurrent || undefined}>
        <div class="grow">
          <b>{nameOf(entry)}</b>
          <small>{title}</small>
          {caution
            ? (
              <small class="care">
                <Icon name="warning" /> {caution}
              </small>
            )
            : missingRequired.length > 0 && (
              <small title={`Not met: ${missingRequired.join(", ")}`}>
                <span class="lack">{missingRequired.length} not met:</span> {missingRequired.join(", ")}
              </small>
            )}
          {entry.reviews && <ReviewTally tally={entry.reviews} />}
        </div>
        <div class="side">
          <Score total={total} />
          {stage && !currentStage(job) && <StageBadge stage={stage} kind={kindOf(job, stage)} />}
        </div>
      </a>
    </li>
  );
}

export function Queue({ job, entries, total, current, more }: {
  job: Job;
  entries: Entry[];
  total: number;
  current?: string;
  more?(): void;
}) {
  const list = useRef<HTMLOListElement>(null), hint = HINTS[currentList() ?? "all"];
  useEffect(() => list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" }), [current]);
  return (
    <section class="queue" aria-label="Queue">
      <div class="queue-head">
        <PickAll entries={entries} />
        <span role="status">{people(total)}, best first</span>
      </div>
      {hint && <p class="hint">{hint}</p>}
      <ol
        ref={list}
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) =>
          scrollTop + 1.5 * clientHeight > scrollHeight && more?.()}
      >
        {entries.map((entry) => (
          <Row key={entry.candidateId} {...{ job, entry }} isCurrent={entry.candidateId === current} />
        ))}
        {more && (
          <li class="more">
            <button type="button" onClick={more}>Show more</button>
          </li>
        )}
      </ol>
      <WholeStage job={job} total={total} />
      <PickActions job={job} shown={entries} />
    </section>
  );
}
