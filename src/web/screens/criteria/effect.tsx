/** What the criteria do to the applicants, and what a change would do before it is saved. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { jobLink } from "../../address.ts";
import { nameOf } from "../../blind.ts";
import { Bar } from "../../components/evidence.tsx";
import { Card, When } from "../../components/layout.tsx";
import { Score } from "../../components/marks.tsx";
import { call, can } from "../../connection.ts";
import { useLoaded, useTool } from "../../loading.ts";
import type { Job } from "../../tools.ts";
import { people } from "../../wording.ts";
import { StillToCome } from "../review/still-to-come.tsx";

const TOP = 10;
const MOST_EXCLUDING = 6;
const PAUSE_MS = 250;

/** A lone change at once; of a run of them, as when she types, the last. */
function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value), changedAt = useRef(0);
  useLayoutEffect(() => {
    const isRun = performance.now() - changedAt.current < PAUSE_MS;
    changedAt.current = performance.now();
    const timer = setTimeout(() => setSettled(value), isRun ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [JSON.stringify(value)]);
  return settled;
}

function Movement({ rank, previousRank = rank }: { rank: number; previousRank?: number }) {
  const places = Math.abs(previousRank - rank), isUp = previousRank > rank;
  if (places === 0) return null;
  return (
    <span
      class={isUp ? "moved up" : "moved down"}
      role="img"
      aria-label={`${isUp ? "Up" : "Down"} from ${previousRank}`}
    >
      {isUp ? "↑" : "↓"} {places}
    </span>
  );
}

export function Effect({ job, corrections }: { job: Job; corrections?: object }) {
  const whatIf = useSettled(corrections);
  const args = { jobId: job.id, pageSize: TOP }, saved = useTool("rank_candidates", args);
  const changed = useLoaded(
    whatIf ?? null,
    async () => whatIf ? await call("rank_candidates", { ...args, whatIf }) : null,
  );
  const shown = changed.error || changed.data ? changed : saved;
  const { profilesToCome } = saved.data ?? {};

  if (saved.data?.totalMatches === 0 && !profilesToCome && !changed.error) {
    return (
      <Card title="Next: add applicants" hint="You can come back at any time, and see who a change would move.">
        {can("import_candidates") && <a class="button primary" href={jobLink(job.id, "add")}>Add applicants</a>}
      </Card>
    );
  }
  return (
    <When loaded={{ ...shown, data: shown.data ?? undefined }}>
      {({ entries, excludedBy = [], totalMatches }) => {
        const left =
          saved.data?.entries.filter((was) => !entries.some(({ candidateId }) => candidateId === was.candidateId)) ??
            [];
        return (
          <>
            <StillToCome profilesToCome={profilesToCome} />
            <Card
              title={changed.data ? "The top ten, if you save" : "The top ten"}
              hint={`Of ${people(totalMatches)} ${profilesToCome ? "read so far" : "in the running"}`}
            >
              <ol class="top-ten" aria-label="The top ten">
                {entries.map((entry) => (
                  <li key={entry.candidateId}>
                    <span class="soft number">{entry.rank}</span>
                    <a
                      class="grow"
                      href={jobLink(job.id, "review", {
                        stage: entry.stageName ?? entry.stage,
                        person: entry.candidateId,
                      })}
                    >
                      {nameOf(entry)}
                    </a>
                    <Movement {...entry} />
                    <Score total={entry.total} />
                  </li>
                ))}
              </ol>
              <p role="status" class="soft">
                {changed.data && (left.length > 0
                  ? `Would leave the top ten: ${left.map(nameOf).join(", ")}.`
                  : "The same people stay in the top ten.")}
              </p>
            </Card>
            {excludedBy.length > 0 && (
              <Card title="Which must-have excludes most" hint="People who do not meet it in full">
                <ul class="excluding">
                  {excludedBy.slice(0, MOST_EXCLUDING).map(({ label, count }) => (
                    <li key={label}>
                      <span>{label}</span> <b class="number">{count.toLocaleString("en")}</b>
                      <Bar share={count / totalMatches} />
                    </li>
                  ))}
                </ul>
              </Card>
            )}
          </>
        );
      }}
    </When>
  );
}
