/** What was read from the resume, and her corrections to it. */
import { useState } from "preact/hooks";
import { isBlind } from "../../blind.ts";
import { Card, Field, Scroller } from "../../components/layout.tsx";
import { Icon } from "../../components/marks.tsx";
import { call, can, change } from "../../connection.ts";
import { ask, attempt } from "../../notices.tsx";
import type { Candidate } from "../../tools.ts";
import { duration, joined, sentence } from "../../wording.ts";
import type { PersonProps } from "./person.tsx";

const CONTACTS = { name: "Name", email: "E-mail", phone: "Phone", location: "Location" } as const;
const ROLE_FIELDS = { title: "Title", employer: "Employer", start: "From", end: "To" };
const COURSE_FIELDS = { degree: "Degree", institution: "School", start: "From", end: "To" };

/** Saves only the fields that she changed, and none that someone else has changed since she began. */
async function correct(seen: Candidate, fields: Partial<Candidate>): Promise<void> {
  const differs = (a: unknown, b: unknown) => JSON.stringify(a ?? "") !== JSON.stringify(b ?? "");
  const changed = (Object.keys(fields) as (keyof Candidate)[]).filter((name) => differs(fields[name], seen[name]));
  if (changed.length === 0) return;
  const { candidate: now } = await call("get_candidate", { candidateId: seen.id });
  const overtaken = changed.find((name) => differs(now[name], seen[name]));
  if (overtaken) throw new Error(`Someone else has just changed this (${overtaken}). Nothing was saved: look again.`);
  await change("update_candidate", {
    candidateId: seen.id,
    ...Object.fromEntries(changed.map((name) => [name, fields[name]])),
  });
}

const askForContacts = (candidate: Candidate) =>
  ask({
    title: "Correct the contact details",
    action: "Save",
    body: Object.entries(CONTACTS).map(([name, label]) => (
      <Field key={name} label={label}>
        <input name={name} maxLength={200} defaultValue={candidate[name as keyof typeof CONTACTS]} />
      </Field>
    )),
    onSubmit: (values) => correct(candidate, Object.fromEntries(values)),
  });

type Entry = Partial<Record<string, string>>;
interface Entries {
  noun: string;
  fields: Record<string, string>;
  entries: object[];
}

function EntryFields({ noun, fields, entries }: Entries) {
  const [rows, setRows] = useState(entries as Entry[]);
  return (
    <>
      <p class="soft">Write dates as 2021-03, 2021 or present. A row that you empty is removed.</p>
      {rows.map((entry, i) => (
        <div key={i} class="entry-fields">
          {Object.entries(fields).map(([name, label]) => (
            <input
              key={name}
              name={name}
              aria-label={`${label} of ${noun} ${i + 1}`}
              placeholder={label}
              defaultValue={entry[name]}
            />
          ))}
        </div>
      ))}
      <button type="button" onClick={() => setRows([...rows, {}])}>Add a {noun}</button>
    </>
  );
}

/** One for each row of `EntryFields`, without its empty fields. */
const entriesIn = (values: FormData, fields: object): Entry[] =>
  values.getAll("start").map((_, i) =>
    Object.fromEntries(
      Object.keys(fields).map((name) => [name, String(values.getAll(name)[i]).trim()]).filter(([, value]) => value),
    )
  );
const isFilled = (entry: Entry): boolean => Object.keys(entry).length > 0;

const askForRoles = (candidate: Candidate) =>
  ask({
    title: "Correct the roles",
    action: "Save",
    body: <EntryFields noun="role" fields={ROLE_FIELDS} entries={candidate.roles} />,
    onSubmit: (values) => correct(candidate, { roles: entriesIn(values, ROLE_FIELDS).filter(isFilled) }),
  });

const askForEducation = (candidate: Candidate) =>
  ask({
    title: "Correct the education",
    action: "Save",
    body: <EntryFields noun="course" fields={COURSE_FIELDS} entries={candidate.education} />,
    onSubmit(values) {
      // The level of a degree that she has reworded is read again from its words.
      const education = entriesIn(values, COURSE_FIELDS).flatMap(({ degree, ...rest }, i) => {
        const earlier = candidate.education[i], level = earlier?.degree === degree ? earlier?.level : undefined;
        return degree || isFilled(rest) ? { degree, level, ...rest } : [];
      });
      return correct(candidate, { education });
    },
  });

const lines = (value: unknown): string[] => String(value).split("\n").map((line) => line.trim()).filter(Boolean);

const askForList = (candidate: Candidate, name: "certifications" | "languages") =>
  ask({
    title: `Correct the ${name}`,
    action: "Save",
    body: (
      <Field label="One on each line">
        <textarea name="list" rows={6} defaultValue={candidate[name].join("\n")} />
      </Field>
    ),
    onSubmit: (values) => correct(candidate, { [name]: lines(values.get("list")) }),
  });

const askForSkills = ({ id: candidateId }: Candidate) =>
  ask({
    title: "Add skills",
    action: "Add",
    body: (
      <Field label="One on each line">
        <textarea name="list" rows={4} required />
      </Field>
    ),
    onSubmit: (values) => change("update_candidate", { candidateId, addSkills: lines(values.get("list")) }),
  });

export function Profile({ candidate }: PersonProps) {
  const { id: candidateId, roles, education, skills, links, otherColumns, experienceMonths } = candidate;
  const [mayCorrect, isOpen] = [can("update_candidate"), !isBlind()];
  const button = (label: string, onClick: () => void, words = "Correct") =>
    mayCorrect && <button type="button" aria-label={`${words} ${label}`} onClick={onClick}>{words}</button>;
  const facts = (pairs: [string, string | undefined][]) => (
    <dl class="facts">
      {pairs.flatMap(([name, value], i) => [<dt key={i}>{name}</dt>, <dd key={`${i}.`}>{value || "Not found"}</dd>])}
    </dl>
  );
  const list = (items: [string | undefined, string?][]) =>
    items.length === 0 ? <p class="soft">None was found.</p> : (
      <ul class="timeline">
        {items.map(([main, more], i) => (
          <li key={i}>
            <p>{main}</p>
            <small>{more}</small>
          </li>
        ))}
      </ul>
    );
  const removeSkill = (id: string) => attempt(() => change("update_candidate", { candidateId, removeSkills: [id] }));
  return (
    <Scroller label="Profile">
      <div class="stack padded">
        {isOpen && (
          <Card title="Contact" actions={button("the contact details", () => askForContacts(candidate))}>
            {facts([
              ...Object.entries(CONTACTS).map((
                [name, label],
              ): [string, string | undefined] => [label, candidate[name as keyof typeof CONTACTS]]),
              ...links.map((link): [string, string] => ["Link", link]),
              ...Object.entries(otherColumns),
            ])}
          </Card>
        )}
        <Card
          title="Roles"
          hint={experienceMonths ? `${duration(experienceMonths)} in all` : undefined}
          actions={isOpen && button("the roles", () => askForRoles(candidate))}
        >
          {list(
            roles.map((
              { title, employer, start, end },
            ) => [title ?? "No title", joined(isOpen && employer, [start, end].filter(Boolean).join(" to "))]),
          )}
        </Card>
        <Card title="Education" actions={isOpen && button("the education", () => askForEducation(candidate))}>
          {list(
            education.map((
              { degree, level, institution },
            ) => [degree ?? sentence(level ?? "studies"), joined(isOpen && institution)]),
          )}
        </Card>
        {(["certifications", "languages"] as const).map((name) => (
          <Card
            key={name}
            title={sentence(name)}
            actions={button(`the ${name}`, () => askForList(candidate, name))}
          >
            {list(candidate[name].map((item) => [item]))}
          </Card>
        ))}
        <Card title="Skills" actions={button("skills", () => askForSkills(candidate), "Add")}>
          <div class="row">
            {skills.map(({ id, displayName }) =>
              mayCorrect
                ? (
                  <button
                    key={id}
                    type="button"
                    class="chip"
                    aria-label={`Remove ${displayName}`}
                    onClick={() => removeSkill(id)}
                  >
                    {displayName} <Icon name="not_found" />
                  </button>
                )
                : <span key={id} class="badge">{displayName}</span>
            )}
          </div>
        </Card>
      </div>
    </Scroller>
  );
}
