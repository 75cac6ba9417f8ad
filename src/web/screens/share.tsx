/** Her picks, or the list as she has filtered it, as a file or on paper. */
import { go, here } from "../address.ts";
import { isBlind } from "../blind.ts";
import { Card, When } from "../components/layout.tsx";
import { Icon } from "../components/marks.tsx";
import { call } from "../connection.ts";
import { bytesOf, download } from "../files.ts";
import { usePages } from "../loading.ts";
import { attempt } from "../notices.tsx";
import { remembered } from "../remembered.ts";
import type { Job } from "../tools.ts";
import { day, joined, people } from "../wording.ts";
import { AnswersDrop } from "./answers.tsx";
import { EntryGrid } from "./compare.tsx";
import { filterInWords, filterOf, Filters } from "./review/filters.tsx";
import { picks, picksOf } from "./review/picks.tsx";
import { Nobody } from "./review/queue.tsx";
import { StillToCome } from "./review/still-to-come.tsx";

const FORMATS = { html: "A page with the evidence", xlsx: "Excel", csv: "CSV" };
const MOST_SHARED = 1000;

export function Share({ job }: { job: Job }) {
  const isPicked = picks().length > 0, args = isPicked ? picksOf(job) : filterOf(job);
  const found = usePages("list_applicants", args, "entries", { atLeast: MOST_SHARED });
  const [withoutNames, setWithoutNames] = remembered<boolean>("shareBlind"), blind = isBlind() || withoutNames === true;
  const filter = isPicked ? "Chosen by hand" : filterInWords(job, blind);
  const save = (format: string) =>
    attempt(async () => {
      const candidateIds = found.data!.entries.map(({ candidateId }) => candidateId);
      const { name, base64 } = await call("download_shortlist", { jobId: job.id, candidateIds, filter, format, blind });
      download(name, bytesOf(base64));
    });
  return (
    <>
      {!isPicked && <Filters job={job} />}
      <div class="compare">
        <StillToCome profilesToCome={found.data?.profilesToCome} />
        <When loaded={found}>
          {({ entries, criteria, totalMatches, profilesToCome }) =>
            entries.length === 0
              ? (
                <>
                  <Nobody {...{ job, profilesToCome }} />
                  <AnswersDrop />
                </>
              )
              : (
                <>
                  <Card
                    title={entries.length < totalMatches
                      ? `The best ${entries.length} of ${people(totalMatches)}`
                      : people(totalMatches)}
                    hint={joined(filter, day(Date.now()))}
                    actions={isPicked && (
                      <button type="button" onClick={() => go(here({ pick: undefined }))}>Share a stage instead</button>
                    )}
                  >
                    <div class="row screen-only">
                      {Object.entries(FORMATS).map(([format, words], i) => (
                        <button
                          key={format}
                          type="button"
                          class={i === 0 ? "primary" : undefined}
                          disabled={found.isStale || Boolean(profilesToCome)}
                          onClick={() => save(format)}
                        >
                          <Icon name="download" /> {words}
                        </button>
                      ))}
                      <label class="row">
                        <input
                          type="checkbox"
                          checked={blind}
                          disabled={isBlind()}
                          onChange={() => setWithoutNames(!blind)}
                        />
                        Leave names and contacts out of the file
                      </label>
                      <span class="grow" />
                      <button type="button" onClick={() => print()}>Print this list</button>
                    </div>
                  </Card>
                  <AnswersDrop />
                  <EntryGrid {...{ job, entries, criteria }} />
                </>
              )}
        </When>
      </div>
    </>
  );
}
