import { go, here, jobLink, param, personLink } from "../address.ts";
import { instantOn } from "../clock.ts";
import { Empty, Field, Page, Scroller, When } from "../components/layout.tsx";
import { usePages } from "../loading.ts";
import type { Results } from "../tools.ts";
import { actorName, joined, moment, people, sentence } from "../wording.ts";

type Event = Results["list_audit_events"]["events"][number];

const READING = /^(get|list|search|score|rank|describe|count)_/;
const isReading = ({ tool, outcome }: Event): boolean => outcome === "ok" && READING.test(tool);

/** One screen reads several things. One person's readings of one minute make one row, so that changes stand out. */
function inRuns(events: Event[]): Event[][] {
  const runs: Event[][] = [];
  const keyOf = (event?: Event) =>
    event && isReading(event) && [event.actor, event.client, event.at.slice(0, 16)].join();
  for (const event of events) {
    if (keyOf(event) && keyOf(event) === keyOf(runs.at(-1)?.[0])) runs.at(-1)!.push(event);
    else runs.push([event]);
  }
  return runs;
}

/** The events that match `filter`, newest first. */
export function AuditEvents({ filter }: { filter: object }) {
  const found = usePages("list_audit_events", filter, "events", { atLeast: 100 });
  return (
    <When loaded={found}>
      {({ events }) =>
        events.length === 0 ? <Empty title="Nothing has been recorded" /> : (
          <>
            <Scroller label="Audit events">
              <table class="list">
                <thead>
                  <tr>{["When", "Who", "What", "Outcome", "About"].map((name) => <th key={name}>{name}</th>)}</tr>
                </thead>
                <tbody>
                  {inRuns(events).map((run, i) => {
                    const { at, actor, client, tool, outcome, confirmation } = run[0]!;
                    const distinct = (values: string[]) => [...new Set(values)];
                    const idsOf = (kind: string) => distinct(run.flatMap(({ records }) => records[kind] ?? []));
                    const [candidate, job] = [idsOf("candidate"), idsOf("job")];
                    return (
                      <tr key={i}>
                        <td class="number">{moment(at)}</td>
                        <td>
                          {actorName(actor)} <span class="soft">{client}</span>
                        </td>
                        <td title={distinct(run.map(({ tool }) => tool)).join(", ")}>
                          {run.length > 1 ? <span class="soft">{run.length} readings</span> : sentence(tool)}
                        </td>
                        <td>
                          {joined(
                            outcome === "ok" ? "Done" : sentence(outcome),
                            confirmation && sentence(confirmation),
                          )}
                        </td>
                        <td>
                          <div class="row">
                            {candidate.length === 1 && <a href={personLink(candidate[0]!)}>{candidate[0]}</a>}
                            {candidate.length > 1 && <span>{people(candidate.length)}</span>}
                            {job.length === 1 && <a href={jobLink(job[0]!)}>{job[0]}</a>}
                          </div>
                        </td>
                      </tr>
                    );
                  })}
                </tbody>
              </table>
            </Scroller>
            {found.more && <button type="button" onClick={found.more}>Show earlier events</button>}
          </>
        )}
    </When>
  );
}

export function Audit() {
  const since = param("since");
  const choose = (event: { currentTarget: HTMLInputElement }) => go(here({ since: event.currentTarget.value }));
  return (
    <Page title="Audit trail">
      <section class="card">
        <div class="heading">
          <p class="soft">Who read or changed what, in the app or through an agent. Events hold ids, never names.</p>
          <Field label="Since">
            <input type="date" value={since} onChange={choose} />
          </Field>
        </div>
        <AuditEvents filter={{ since: instantOn(since, "00:00:00") }} />
      </section>
    </Page>
  );
}
