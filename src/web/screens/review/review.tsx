/** The three panes: the queue, the resume, and the criteria with her decision. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { go, here, param, whileHere } from "../../address.ts";
import type { Verdict } from "../../components/evidence.tsx";
import { When } from "../../components/layout.tsx";
import { Icon } from "../../components/marks.tsx";
import { call, can } from "../../connection.ts";
import { useKeys } from "../../keys.ts";
import { useLoaded, usePages } from "../../loading.ts";
import type { Candidate, Entry, Fit, Job } from "../../tools.ts";
import { Person } from "../person/person.tsx";
import { expectResume } from "../person/resume.tsx";
import { Assessment } from "./assessment.tsx";
import { canUndo, undo } from "./decisions.tsx";
import { filterOf, Filters } from "./filters.tsx";
import { picks, rejectPicks, togglePick } from "./picks.tsx";
import { Nobody, Queue } from "./queue.tsx";
import { StillToCome } from "./still-to-come.tsx";

const THREE_PANES = matchMedia("(min-width: 900px)");
/** The next page is fetched this many people before she reaches it. */
const LOOK_AHEAD = 5;

function Application({ job, entries, candidate, fit, isStale, onDecided }: {
  job: Job;
  entries: Entry[];
  candidate: Candidate;
  fit: Fit;
  isStale: boolean;
  onDecided(): void;
}) {
  const [chosen, setChosen] = useState<{ of: string; label: string }>();
  const quoted = fit.requirements.filter(({ evidence }) => evidence)
    .toSorted((a, b) => Number(b.importance === "required") - Number(a.importance === "required"));
  const shown = quoted.find(({ label }) => chosen?.of === candidate.id && label === chosen.label);
  function show(verdict?: Verdict) {
    setChosen(verdict && { of: candidate.id, label: verdict.label });
    if (param("view")) go(here({ view: undefined }), { replace: true });
  }
  useKeys({ e: () => show(quoted[(quoted.indexOf(shown!) + 1) % quoted.length]) });
  return (
    <>
      <Person
        {...{ candidate, job }}
        quotes={quoted.filter(({ status }) => status === "met" || status === "partial").map(({ evidence }) => evidence)}
        current={shown?.evidence}
        flaggedAnswers={entries.find(({ candidateId }) => candidateId === candidate.id)?.flaggedAnswers}
      />
      <Assessment {...{ job, candidate, fit, isStale, onDecided }} current={shown?.label} onShow={show} />
    </>
  );
}

function Chosen(
  { job, entries, candidateId, onDecided }: { job: Job; entries: Entry[]; candidateId: string; onDecided(): void },
) {
  const loaded = useLoaded([job.id, candidateId], async () => {
    const [{ candidate }, fit] = await Promise.all([
      call("get_candidate", { candidateId }),
      call("score_candidate_fit", { candidateId, jobId: job.id }),
    ]);
    return { candidate, fit };
  });
  useLayoutEffect(() => void (param("view") || expectResume(candidateId, job.id)), [candidateId]);
  return (
    <When loaded={loaded}>
      {(data) => <Application {...data} {...{ job, entries, onDecided }} isStale={loaded.isStale} />}
    </When>
  );
}

/** The people on either side of one. If a decision has taken them off the list, their old place counts. */
function useNeighbours(entries: Entry[], candidateId?: string) {
  const place = useRef(0), at = entries.findIndex((entry) => entry.candidateId === candidateId);
  if (at >= 0) place.current = at;
  return { at, previous: entries[place.current - 1], next: entries[at >= 0 ? at + 1 : place.current] };
}

export function Review({ job }: { job: Job }) {
  const queue = usePages("list_applicants", filterOf(job), "entries");
  const entries = queue.data?.entries ?? [], person = param("person");
  const { at, previous, next } = useNeighbours(entries, person);
  const open = (entry?: Entry) => entry && go(here({ person: entry.candidateId }));
  // After the last decision the list still holds that person, until it has caught up.
  const finishedWith = useRef<Entry[]>(undefined);

  useLayoutEffect(() => {
    if (person || !entries[0] || queue.isStale || entries === finishedWith.current || !THREE_PANES.matches) return;
    go(here({ person: entries[0].candidateId }), { replace: true });
  });
  useEffect(() => void (at >= 0 && at >= entries.length - LOOK_AHEAD && queue.more?.()), [at, entries]);
  function goOn() {
    finishedWith.current = entries;
    go(here({ person: next?.candidateId }));
  }
  useKeys({
    j: () => open(next),
    ArrowRight: () => open(next),
    k: () => open(previous),
    ArrowLeft: () => open(previous),
    x: () => person && togglePick(person),
    u: canUndo(job) && (() => undo(job)),
    r: picks().length > 0 && can("reject_candidate") && (() => rejectPicks(job, entries)),
  });

  return (
    <>
      <Filters job={job} />
      <StillToCome profilesToCome={queue.data?.profilesToCome} />
      <div class="review" data-open={Boolean(person)}>
        <When loaded={queue}>
          {({ totalMatches, profilesToCome }) =>
            entries.length === 0 && !person
              ? <Nobody {...{ job, profilesToCome }} />
              : <Queue {...{ job, entries, profilesToCome }} total={totalMatches} current={person} more={queue.more} />}
        </When>
        {person && (
          <>
            <nav class="pager" aria-label="Queue">
              <a class="grow" href={here({ person: undefined })}>
                <Icon name="back" /> The list
              </a>
              <button type="button" disabled={!previous} onClick={() => open(previous)}>Previous</button>
              <button type="button" disabled={!next} onClick={() => open(next)}>Next</button>
            </nav>
            <Chosen {...{ job, entries }} candidateId={person} onDecided={whileHere(goOn, "person")} />
          </>
        )}
      </div>
    </>
  );
}
