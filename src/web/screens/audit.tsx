import { go, here, jobLink, param, personLink } from "../address.ts";
import { Empty, Field, Page, Scroller, When } from "../components/layout.tsx";
import { usePages } from "../loading.ts";
import { actorName, joined, moment, people, sentence } from "../wording.ts";

/** The events that match `filter`, newest first. */
export function AuditEvents({ filter }: { filter: object }) {
  const found = usePages("list_audit_events", filter, "events");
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
                  {events.map(({ at, actor, client, tool, outcome, confirmation, records }, i) => {
                    const { candidate = [], job = [] } = records;
                    return (
                      <tr key={i}>
                        <td class="number">{moment(at)}</td>
                        <td>
                          {actorName(actor)} <span class="soft">{client}</span>
                        </td>
                        <td>{sentence(tool)}</td>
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
        <AuditEvents filter={{ since }} />
      </section>
    </Page>
  );
}
