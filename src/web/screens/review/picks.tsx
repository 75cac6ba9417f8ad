/** The people whom she has ticked, to compare, share or decide on together. */
import { go, here, params, whileHere } from "../../address.ts";
import { nameOf } from "../../blind.ts";
import { call, can } from "../../connection.ts";
import { attempt } from "../../notices.tsx";
import type { Entry, Job } from "../../tools.ts";
import { sentence } from "../../wording.ts";
import { askToReject, forwardStages, kindOf, move } from "./decisions.tsx";

/** As many as one rejection takes. */
const MOST_PICKS = 150;

export const picks = (): string[] => params("pick");
const setPicks = (ids: string[]) => go(here({ pick: [...new Set(ids)].slice(0, MOST_PICKS) }), { replace: true });
const clearLater = () => whileHere(() => setPicks([]));
export const togglePick = (id: string): void =>
  setPicks(picks().includes(id) ? picks().filter((other) => other !== id) : [...picks(), id]);

/** The arguments of `list_applicants` for her picks, whatever their stage. */
export const picksOf = (job: Job) => ({
  jobId: job.id,
  candidateIds: picks(),
  pool: "all",
});

export function PickBox({ entry, tabIndex }: { entry: Entry; tabIndex?: number }) {
  return (
    <label class="pick">
      <input
        type="checkbox"
        tabIndex={tabIndex}
        aria-label={`Select ${nameOf(entry)}`}
        checked={picks().includes(entry.candidateId)}
        onChange={() => togglePick(entry.candidateId)}
      />
    </label>
  );
}

export function PickAll({ entries }: { entries: Entry[] }) {
  const ids = entries.map(({ candidateId }) => candidateId), chosen = picks();
  const isAll = ids.length > 0 && ids.slice(0, MOST_PICKS).every((id) => chosen.includes(id));
  return (
    <label class="pick">
      <input
        type="checkbox"
        aria-label="Select all shown"
        checked={isAll}
        onChange={() => setPicks(isAll ? [] : ids)}
      />
    </label>
  );
}

/** Her picks: as the list shows them, and from the server those who are not in it. */
async function picked(job: Job, shown: Entry[]): Promise<Entry[]> {
  const found = shown.filter(({ candidateId }) => picks().includes(candidateId));
  const candidateIds = picks().filter((id) => !found.some(({ candidateId }) => candidateId === id));
  for (let from = 0; from < candidateIds.length; from += 50) {
    const some = { ...picksOf(job), candidateIds: candidateIds.slice(from, from + 50), pageSize: 50 };
    found.push(...(await call("list_applicants", some)).entries);
  }
  return found;
}

export const rejectPicks = (job: Job, shown: Entry[]): Promise<boolean> =>
  attempt(async () => {
    const onDone = clearLater();
    const seen = (await picked(job, shown)).filter(({ stage }) => stage && kindOf(job, stage) !== "rejected");
    if (seen.length === 0) throw new Error("None of them has an application to this job that could be rejected.");
    const missing = seen.map(({ missingRequired, statuses }) =>
      missingRequired.filter((label) => statuses[label] === "not_found")
    )
      .reduce((shared, own) => shared.filter((label) => own.includes(label)));
    askToReject(job, seen, { missing, onDone });
  });

export function PickActions({ job, shown }: { job: Job; shown: Entry[] }) {
  const count = picks().length;
  if (count === 0) return null;
  const clear = clearLater();
  const moveTo = (stage: string) => attempt(async () => await move(job, await picked(job, shown), stage) && clear());
  return (
    <div class="picks row" role="group" aria-label="Selected people">
      <b class="grow">{count} selected</b>
      <button type="button" class="quiet" onClick={() => setPicks([])}>Clear</button>
      <div class="row">
        {count > 1 && <a class="button" href={here({ view: "side" }, `/jobs/${job.id}/compare`)}>Compare</a>}
        {can("move_candidates") && (
          <select
            aria-label="Move the selected to"
            onChange={({ currentTarget }) => (moveTo(currentTarget.value), currentTarget.value = "")}
          >
            <option value="">Move</option>
            {forwardStages(job).map(({ name }) => <option key={name} value={name}>{sentence(name)}</option>)}
          </select>
        )}
        {can("reject_candidate") && (
          <button type="button" onClick={() => rejectPicks(job, shown)}>Reject {count}</button>
        )}
      </div>
    </div>
  );
}
