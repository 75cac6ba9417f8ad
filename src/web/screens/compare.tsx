/** Many people in a grid, or a few side by side. */
import { here, param } from "../address.ts";
import { blindFit, nameOf } from "../blind.ts";
import { Comparison } from "../components/comparison.tsx";
import { type Criterion, Grid } from "../components/grid.tsx";
import { Empty, Tabs, When } from "../components/layout.tsx";
import { StageBadge } from "../components/marks.tsx";
import { call } from "../connection.ts";
import { useLoaded, usePages } from "../loading.ts";
import type { Entry, Job } from "../tools.ts";
import { day, joined, people } from "../wording.ts";
import { kindOf } from "./review/decisions.tsx";
import { filterInWords, filterOf, Filters } from "./review/filters.tsx";
import { PickActions, PickBox, picks, picksOf } from "./review/picks.tsx";
import { Nobody } from "./review/queue.tsx";
import { StillToCome } from "./review/still-to-come.tsx";

const MOST_SIDE_BY_SIDE = 5;
const UNLESS_PICKED = 3;

const reviewLink = (job: Job, { candidateId }: Entry) =>
  here({ person: candidateId, view: undefined }, `/jobs/${job.id}/review`);
const Stage = ({ job, entry: { stage } }: { job: Job; entry: Entry }) =>
  stage ? <StageBadge stage={stage} kind={kindOf(job, stage)} /> : null;

export function EntryGrid(
  { job, entries, criteria, canPick }: { job: Job; entries: Entry[]; criteria: Criterion[]; canPick?: boolean },
) {
  const rows = entries.map((entry) => ({
    id: entry.candidateId,
    total: entry.total,
    statusOf: (label: string) => entry.statuses[label],
    person: (
      <div class="who">
        {canPick && <PickBox entry={entry} />}
        <div class="grow">
          <a class="name" href={reviewLink(job, entry)}>{nameOf(entry)}</a>
          <small>{entry.title}</small>
        </div>
        <Stage {...{ job, entry }} />
      </div>
    ),
  }));
  return <Grid {...{ criteria, rows }} />;
}

function Everyone({ job }: { job: Job }) {
  const found = usePages("list_applicants", filterOf(job), "entries", { atLeast: 100 });
  return (
    <>
      <StillToCome profilesToCome={found.data?.profilesToCome} />
      <When loaded={found}>
        {({ entries, criteria, totalMatches, profilesToCome }) =>
          entries.length === 0 ? <Nobody {...{ job, profilesToCome }} /> : (
            <>
              <p class="print-only">
                {joined(filterInWords(job), `${entries.length} of ${people(totalMatches)}`, day(Date.now()))}
              </p>
              <EntryGrid {...{ job, entries, criteria }} canPick />
              {found.more && <button type="button" onClick={found.more}>Show more of the {people(totalMatches)}
              </button>}
              <PickActions job={job} shown={entries} />
            </>
          )}
      </When>
    </>
  );
}

function SideBySide({ job }: { job: Job }) {
  const isPicked = picks().length > 0;
  const args = isPicked
    ? { ...picksOf(job), pageSize: MOST_SIDE_BY_SIDE }
    : { ...filterOf(job), pageSize: UNLESS_PICKED };
  const loaded = useLoaded(args, async () => {
    const { entries, profilesToCome } = await call("list_applicants", args);
    const found = await Promise.all(entries.map(async (entry) => ({
      entry,
      fit: await call("score_candidate_fit", { candidateId: entry.candidateId, jobId: job.id }),
    })));
    return { found, profilesToCome };
  });
  return (
    <>
      <StillToCome profilesToCome={loaded.data?.profilesToCome} />
      <When loaded={loaded}>
        {({ found }) =>
          found.length === 0
            ? (
              <Empty title="Nobody to compare">
                <p>Tick people in the grid or the queue.</p>
              </Empty>
            )
            : (
              <>
                <p class="soft">
                  {isPicked
                    ? joined(
                      found.length < picks().length
                        ? `The best ${found.length} of the ${picks().length} selected`
                        : "Chosen by hand",
                      day(Date.now()),
                    )
                    : joined(
                      `The best ${found.length}`,
                      filterInWords(job),
                      "tick people in the grid to choose your own",
                    )}
                </p>
                <Comparison
                  people={found.map(({ entry, fit }) => ({
                    id: entry.candidateId,
                    name: nameOf(entry),
                    fit: blindFit(fit, entry.name),
                    about: (
                      <>
                        <small>{entry.title}</small>
                        <div class="row">
                          <Stage {...{ job, entry }} />{" "}
                          <a class="screen-only" href={reviewLink(job, entry)}>Open the resume</a>
                        </div>
                      </>
                    ),
                  }))}
                />
              </>
            )}
      </When>
    </>
  );
}

export function Compare({ job }: { job: Job }) {
  const isSide = param("view") === "side";
  return (
    <>
      <Filters job={job} />
      <div class="compare">
        <div class="heading screen-only">
          <Tabs
            label="Layout"
            tabs={[
              { label: "Grid", href: here({ view: undefined }), isCurrent: !isSide },
              { label: "Side by side", href: here({ view: "side" }), isCurrent: isSide },
            ]}
          />
          {isSide
            ? <button type="button" onClick={() => print()}>Print</button>
            : <a class="button" href={here({}, `/jobs/${job.id}/share`)}>Print or export</a>}
        </div>
        {isSide ? <SideBySide job={job} /> : <Everyone job={job} />}
      </div>
    </>
  );
}
