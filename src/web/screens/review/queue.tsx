import { useEffect, useRef } from "preact/hooks";
import { here, jobLink } from "../../address.ts";
import { nameOf } from "../../blind.ts";
import { Empty } from "../../components/layout.tsx";
import { Icon, Score, StageBadge } from "../../components/marks.tsx";
import { ReviewTally } from "../../components/reviews.tsx";
import { can } from "../../connection.ts";
import { keysOff } from "../../keys.ts";
import { useTool } from "../../loading.ts";
import type { Entry, Job } from "../../tools.ts";
import { people, STATUSES, warningName } from "../../wording.ts";
import { kindOf } from "./decisions.tsx";
import { currentList, currentStage, isFiltered, NO_FILTERS } from "./filters.tsx";
import { PickActions, PickAll, PickBox } from "./picks.tsx";
import { WholeStage } from "./whole-stage.tsx";

const HINTS = {
  all: undefined,
  "second-look": "These were read poorly, so their scores may be too low. Read them yourself.",
  past: "People who applied to your other jobs, ranked for this one.",
};

const TONES = { not_found: "lack", partial: "care", unknown: undefined };

/** Why a list is empty, and what to do about it. */
export function Nobody({ job, profilesToCome }: { job: Job; profilesToCome?: number }) {
  const { data } = useTool("describe_applicants", { jobId: job.id });
  if (profilesToCome) {
    return (
      <Empty title="This list fills in by itself">
        <p>Nothing is lost. People appear as their resumes are read again.</p>
      </Empty>
    );
  }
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

/** The must-haves that are not met, the worst first. One that could not be judged is nothing against them. */
function Gaps({ entry: { missingRequired, statuses } }: { entry: Entry }) {
  const gaps = (["not_found", "partial", "unknown"] as const).flatMap((status) => {
    const labels = missingRequired.filter((label) => statuses[label] === status);
    return labels.length > 0
      ? { status, count: `${labels.length} ${STATUSES[status].toLowerCase()}:`, labels: labels.join(", ") }
      : [];
  });
  return gaps.length === 0 ? null : (
    <small title={gaps.map(({ count, labels }) => `${count} ${labels}`).join("\n")}>
      {gaps.map(({ status, count, labels }, i) => (
        <span key={status}>
          {i > 0 && " · "}
          <span class={TONES[status]}>{count}</span> {labels}
        </span>
      ))}
    </small>
  );
}

function Row({ job, entry, isCurrent, isSkipped }: { job: Job; entry: Entry; isCurrent: boolean; isSkipped: boolean }) {
  const tabIndex = isSkipped ? -1 : undefined;
  const { candidateId, title, total, stage, warnings: [warning], flaggedAnswers: [flagged] = [] } = entry;
  const caution = flagged ? `${flagged.answer}: ${flagged.question}` : warning && warningName(warning);
  return (
    <li>
      <PickBox {...{ entry, tabIndex }} />
      <a href={here({ person: candidateId })} aria-current={isCurrent || undefined} tabIndex={tabIndex}>
        <div class="grow">
          <b>{nameOf(entry)}</b>
          <small>{title}</small>
          {caution
            ? (
              <small class="care">
                <Icon name="warning" /> {caution}
              </small>
            )
            : <Gaps entry={entry} />}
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

export function Queue({ job, entries, total, profilesToCome, current, more }: {
  job: Job;
  entries: Entry[];
  total: number;
  profilesToCome?: number;
  current?: string;
  more?(): void;
}) {
  const list = useRef<HTMLOListElement>(null), hint = HINTS[currentList() ?? "all"];
  useEffect(() => list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" }), [current]);
  // The list grows as she goes down it, so the Tab key would never reach the resume. Other keys change the person.
  const isOneStop = !keysOff()[0] && entries.some(({ candidateId }) => candidateId === current);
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
          <Row
            key={entry.candidateId}
            {...{ job, entry }}
            isCurrent={entry.candidateId === current}
            isSkipped={isOneStop && entry.candidateId !== current}
          />
        ))}
        {more && (
          <li class="more">
            <button type="button" tabIndex={isOneStop ? -1 : undefined} onClick={more}>Show more</button>
          </li>
        )}
      </ol>
      {/* "All" would take in people whom the list does not show yet. */}
      {!profilesToCome && <WholeStage job={job} total={total} />}
      <PickActions job={job} shown={entries} />
    </section>
  );
}
