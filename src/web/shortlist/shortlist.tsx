/** A shortlist to read, sort and compare. Every choice of the reader's is in the address. */
import type { ComponentChildren } from "preact";
import { useCallback, useLayoutEffect, useMemo } from "preact/hooks";
import { addressOf, type go, here, param, params } from "../address.ts";
import { Comparison } from "../components/comparison.tsx";
import type { Criterion } from "../components/grid.tsx";
import { Card, Empty, Field, Tabs } from "../components/layout.tsx";
import { Icon, StatusMark } from "../components/marks.tsx";
import { COMPONENTS, counted, day, joined, people, STATUSES } from "../wording.ts";
import { QuotingGrid } from "./quoting-grid.tsx";
import { backgroundOf, Person, Stage } from "./ranking.tsx";
import { chosen, criteriaOf, GROUPS, nameOf, type Shown, type ShownEntry, withNamesHidden } from "./shown.ts";

type Go = typeof go;
interface Listed {
  entries: ShownEntry[];
  go: Go;
}

const UNLESS_PICKED = 3;

function Filters({ entries, criteria, go }: Listed & { criteria: Criterion[] }) {
  const set = (name: string) => ({ currentTarget }: { currentTarget: { value: string } }) =>
    go(here({ [name]: currentTarget.value, person: undefined }), { replace: true });
  const choice = (label: string, name: string, options: string[][]) => (
    <Field label={label}>
      <select value={param(name) ?? ""} onChange={set(name)}>
        {options.map(([value, words]) => <option key={value} value={value}>{words}</option>)}
      </select>
    </Field>
  );
  const parts = entries[0]?.components.filter(({ weight }) => weight > 0) ?? [];
  return (
    <div class="fields screen-only" role="search">
      <Field label="Search">
        <input type="search" placeholder="Name, title or evidence" value={param("q") ?? ""} onInput={set("q")} />
      </Field>
      {choice("Show", "show", [["", "Everyone"], ...Object.entries(GROUPS).map(([name, { label }]) => [name, label])])}
      {choice("Must meet", "meets", [["", "Anything"], ...criteria.map(({ label }) => [label, label])])}
      {choice("Sort by", "sort", [
        ["", "Score"],
        ["required", "Must-haves met"],
        ...entries.some((entry) => entry.experienceMonths) ? [["months", "Years worked"]] : [],
        ...parts.map(({ name }) => [name, `${COMPONENTS[name]} points`]),
        ["name", "Name"],
      ])}
    </div>
  );
}

function Ranking({ entries, go }: Listed) {
  // With `all`, the list of open people is the list of closed ones, so the address stays short.
  const isAll = param("all") !== undefined, [open, picked] = [params("open"), params("pick")];
  const toggle = useCallback((list: string, { rank }: ShownEntry) => {
    const ranks = new Set(params(list));
    if (!ranks.delete(String(rank))) ranks.add(String(rank));
    go(here({ [list]: [...ranks], person: undefined }), { replace: true });
  }, [go]);
  const person = param("person");
  useLayoutEffect(() => document.getElementById(`rank-${person}`)?.focus(), [person]);
  return (
    <ol class="sheet">
      {entries.map((entry) => (
        <Person
          key={entry.candidateId}
          {...{ entry, toggle }}
          isOpen={open.includes(String(entry.rank)) !== isAll}
          isPicked={picked.includes(String(entry.rank))}
        />
      ))}
    </ol>
  );
}

function SideBySide({ entries, picked, go }: Listed & { picked: ShownEntry[] }) {
  const compared = (picked.length > 0 ? picked : entries.slice(0, UNLESS_PICKED)).filter(({ isBrief }) => !isBrief);
  return (
    <>
      <p class="row soft screen-only">
        {picked.length > 0
          ? <button type="button" onClick={() => go(here({ pick: undefined }))}>Clear the choice</button>
          : `The first ${compared.length}. Tick “Compare” in the ranking to choose your own.`}
      </p>
      <div class="sheet compare" style={{ "--people": compared.length }}>
        <Comparison
          people={compared.map((entry) => ({
            id: entry.candidateId,
            name: nameOf(entry),
            fit: entry,
            about: (
              <>
                <small>{backgroundOf(entry)}</small> <Stage entry={entry} />
              </>
            ),
          }))}
        />
      </div>
    </>
  );
}

function Heading({ job, entries, totalMatches, filter, madeAt, blind }: Shown) {
  const first = entries[0]?.rank ?? 1;
  const stretch = first > 1 ? `Ranks ${first} to ${entries.at(-1)?.rank}` : `The best ${entries.length}`;
  const count = entries.length < totalMatches ? `${stretch} of ${people(totalMatches)}` : people(totalMatches);
  return (
    <div class="grow">
      <small>{blind ? "Blind shortlist" : "Shortlist"}</small>
      <h1 dir="auto">{job.title}</h1>
      <p class="soft">{joined(job.location, count, filter, madeAt && day(madeAt))}</p>
    </div>
  );
}

function Notes({ unreadable, blind, madeBy }: Shown) {
  return (
    <footer class="stack">
      <p class="row soft" aria-hidden="true">
        {Object.entries(STATUSES).map(([status, words]) => (
          <span key={status}>
            <StatusMark status={status as keyof typeof STATUSES} /> {words}
          </span>
        ))}
      </p>
      {unreadable.length > 0 && (
        <Card
          title={`${counted(unreadable.length, "file")} could not be read`}
          hint="These are not in the ranking. Someone should open them, or ask for another copy."
        >
          <ul>
            {unreadable.map(({ file, message }) => (
              <li key={file}>
                <b dir="auto">{file}</b> {message}
              </li>
            ))}
          </ul>
        </Card>
      )}
      <small>
        <b>A score is a guide to reading, and the decision is yours.</b>{" "}
        It runs from 0 to 100, and measures what a resume says against what the advert asks. “Not found” means that the
        resume does not show it, which is worth a question. Where a resume gives nothing to judge by, the points are
        assumed, and drawn grey. {blind
          ? "Names, contacts, places, employers and file names were taken out. A quote may still hint at who wrote it."
          : "“Hide names” changes only what is shown. To share this without identities, ask for a blind export."}
      </small>
      <small>{madeBy}</small>
    </footer>
  );
}

/** `children` stand under the list. */
export function ShortlistView({ shown: whole, go, children }: { shown: Shown; go: Go; children?: ComponentChildren }) {
  const isHidden = !whole.blind && param("names") === "hidden";
  // A brief entry does not say which of the criteria that it meets are must-haves.
  const hasEvidence = whole.entries.some(({ isBrief }) => !isBrief), view = hasEvidence ? param("view") : undefined;
  const shown = useMemo(() => isHidden ? withNamesHidden(whole) : whole, [whole, isHidden]);
  const criteria = useMemo(() => criteriaOf(shown.entries), [shown]);
  const choices = { query: param("q"), group: param("show"), meets: param("meets"), sort: param("sort") };
  const entries = useMemo(() => chosen(shown.entries, choices), [shown, ...Object.values(choices)]);
  const picked = shown.entries.filter(({ rank }) => params("pick").includes(String(rank)));
  const narrowed = joined(
    choices.query && `“${choices.query}”`,
    GROUPS[choices.group ?? ""]?.label,
    choices.meets && `Meets ${choices.meets}`,
  );
  const tab = (label: string, name?: string, count?: number) => (
    { label, count, href: here({ view: name, person: undefined }), isCurrent: view === name }
  );
  const flip = (name: string, value: string, others = {}) => () =>
    go(here({ ...others, [name]: param(name) ? undefined : value }), { replace: true });

  // A link in a chat host's frame would resolve against the host's address, so the page moves by itself.
  function follow(event: MouseEvent) {
    const href = (event.target as Element).closest("a")?.getAttribute("href");
    if (!href) return;
    event.preventDefault();
    const person = addressOf(href).params.get("person");
    go(person ? here({ view: undefined, all: undefined, person, open: person }) : href);
  }
  return (
    <div class="shortlist stack" onClick={follow}>
      <header class="heading">
        <Heading {...shown} />
        <div class="row screen-only">
          {!whole.blind && (
            <button type="button" class="quiet" aria-pressed={isHidden} onClick={flip("names", "hidden", { q: "" })}>
              <Icon name="hidden" /> Hide names
            </button>
          )}
          <button type="button" class="print" onClick={() => print()}>Print</button>
        </div>
      </header>
      <main class="stack">
        {shown.entries.length === 0 ? <Empty title="Nobody has been ranked for this job yet" /> : (
          <>
            <Filters {...{ criteria, go }} entries={shown.entries} />
            {hasEvidence && (
              <div class="heading screen-only">
                <Tabs
                  label="Layout"
                  tabs={[tab("Ranking"), tab("Grid", "grid"), tab("Side by side", "side", picked.length || undefined)]}
                />
                {!view && (
                  <button type="button" class="quiet" onClick={flip("all", "open", { open: "" })}>
                    {param("all") ? "Close" : "Open"} all evidence
                  </button>
                )}
              </div>
            )}
            <p class="soft" role="status">
              {narrowed && joined(`Showing ${entries.length} of ${shown.entries.length}`, narrowed)}
            </p>
            {view === "side" && entries.length + picked.length > 0
              ? <SideBySide {...{ entries, picked, go }} />
              : entries.length === 0
              ? <Empty title="Nobody here fits these filters" />
              : view === "grid"
              ? <QuotingGrid {...{ entries, criteria }} />
              : <Ranking {...{ entries, go }} />}
          </>
        )}
        {children}
      </main>
      <Notes {...shown} />
    </div>
  );
}
