import { param, personLink } from "../address.ts";
import { isBlind, nameOf } from "../blind.ts";
import { Empty, Page, useTitle, When } from "../components/layout.tsx";
import { usePages, useTool } from "../loading.ts";
import type { Candidate } from "../tools.ts";
import { duration, joined, people } from "../wording.ts";
import { Notes } from "./person/activity.tsx";
import { Person } from "./person/person.tsx";
import { SearchBox } from "./search-box.tsx";

function Record({ candidate }: { candidate: Candidate }) {
  useTitle("Person");
  return (
    <div class="record">
      <h1 class="unseen">Person</h1>
      <Person candidate={candidate} />
      <section class="assessment" aria-label="Notes">
        <Notes candidate={candidate} />
      </section>
    </div>
  );
}

function OnePerson({ candidateId }: { candidateId: string }) {
  const loaded = useTool("get_candidate", { candidateId });
  return <When loaded={loaded}>{({ candidate }) => <Record candidate={candidate} />}</When>;
}

function Everyone() {
  const [query, place, tag] = [param("q"), param("place"), param("tag")];
  const found = usePages("search_candidates", { query, place, tags: tag && [tag] }, "candidates");
  return (
    <Page title="People">
      <section class="card">
        <div class="row">
          <SearchBox label="Search every resume" />
          <SearchBox label="Place" name="place" />
          <SearchBox label="Tag" name="tag" />
          <span class="soft" role="status">{found.data && people(found.data.totalMatches)}</span>
        </div>
        <When loaded={found}>
          {({ candidates }) =>
            candidates.length === 0
              ? (
                <Empty title={query ?? place ?? tag ? "Nobody matches" : "Nobody has applied yet"}>
                  <p>
                    {query ?? place ?? tag
                      ? "Try fewer words, or join them with OR."
                      : "Open a job, and add applicants."}
                  </p>
                </Empty>
              )
              : (
                <ul class="rows">
                  {candidates.map((person) => (
                    <li key={person.id}>
                      <div class="grow">
                        <a class="name" href={personLink(person.id)}>{nameOf(person)}</a>
                        <small>
                          {joined(
                            person.title,
                            person.experienceMonths && duration(person.experienceMonths),
                            !isBlind() && person.location,
                          )}
                        </small>
                        {person.snippet && !isBlind() && <q>{person.snippet}</q>}
                      </div>
                      {person.tags?.map((tag) => <span key={tag} class="badge">{tag}</span>)}
                    </li>
                  ))}
                </ul>
              )}
        </When>
        {found.more && <button type="button" onClick={found.more}>Show more</button>}
      </section>
    </Page>
  );
}

export const People = ({ path: [candidateId] }: { path: string[] }) =>
  candidateId ? <OnePerson key={candidateId} candidateId={candidateId} /> : <Everyone />;
