import type { Importance } from "../../../domain/advert/advert.ts";
import { Card, Caution, Field } from "../../components/layout.tsx";
import { Icon } from "../../components/marks.tsx";
import type { Job } from "../../tools.ts";
import { IMPORTANCES, sentence } from "../../wording.ts";
import type { Draft, DraftRequirement } from "./draft.ts";

const WEIGHTS = { Slight: 0.2, Light: 0.5, Normal: 1, Heavy: 2, Heaviest: 3 };
const nearestWeight = (weight: number): number =>
  Object.values(WEIGHTS).reduce((a, b) => Math.abs(b - weight) < Math.abs(a - weight) ? b : a);
const CHOICES = {
  degree: ["none", "secondary", "vocational", "associate", "bachelor", "master", "doctorate"],
  seniority: ["none", "intern", "junior", "mid", "senior", "lead", "manager", "director", "executive"],
  arrangement: ["onsite", "hybrid", "remote"],
};

interface Props {
  job: Job;
  draft: Draft;
  /** Absent for someone who may only read. */
  onChange?(draft: Draft): void;
  /** Shows these words of the advert. */
  onShow(quote?: string): void;
}

function Requirements({ job, draft, onChange, onShow, importance }: Props & { importance: Importance }) {
  const other = importance === "required" ? "preferred" : "required";
  const [one, move] = importance === "required" ? ["must-have", "To wishes"] : ["wish", "To must-haves"];
  const replace = (at: number, ...by: DraftRequirement[]) =>
    onChange?.({ ...draft, requirements: draft.requirements.toSpliced(at, 1, ...by) });
  /** Takes a row out of this list, and leaves the keyboard at the row that takes its place. */
  const takeOut = (at: number, ...by: DraftRequirement[]) => ({ currentTarget }: { currentTarget: HTMLElement }) => {
    const row = currentTarget.closest("li")!;
    (row.nextElementSibling ?? row.parentElement!.nextElementSibling)?.querySelector("input")?.focus();
    replace(at, ...by);
  };
  function add(event: SubmitEvent) {
    event.preventDefault();
    const form = event.target as HTMLFormElement, label = String(new FormData(form).get("label")).trim();
    if (label) replace(draft.requirements.length, { label, importance });
    form.reset();
  }
  return (
    <Card title={IMPORTANCES[importance]}>
      <ul class="requirements">
        {draft.requirements.map((each, at) => {
          if (each.importance !== importance) return null;
          const { label, weight, was } = each, read = job.requirements.find(({ label }) => label === was);
          // Other words are read afresh, without these limits.
          const asRead = label === was ? read : undefined;
          const show = () => onShow(read?.quote);
          return (
            <li key={was ?? at} onFocusIn={show}>
              <input
                class="grow"
                aria-label={`Wording of ${was ?? `the new ${one}`}`}
                value={label}
                maxLength={200}
                readOnly={!onChange}
                onInput={(event) => replace(at, { ...each, label: event.currentTarget.value })}
              />
              {asRead?.minYears && <span class="badge">{asRead.minYears}+ years</span>}
              {!read?.quote && (
                <span class="badge">{read?.source === "correction" || !read ? "Added" : "Implied"}</span>
              )}
              {onChange && (
                <>
                  <select
                    aria-label={`Weight of ${label}`}
                    value={weight === undefined ? "" : nearestWeight(weight)}
                    onChange={(event) => replace(at, { ...each, weight: Number(event.currentTarget.value) })}
                  >
                    {weight === undefined && <option value="">Automatic</option>}
                    {Object.entries(WEIGHTS).map(([words, value]) => (
                      <option key={value} value={value}>{words}</option>
                    ))}
                  </select>
                  <button
                    type="button"
                    class="quiet"
                    aria-label={`${move}: ${label}`}
                    onClick={takeOut(at, {
                      ...each,
                      importance: other,
                      weight: read?.importance === other ? read.weight : undefined,
                    })}
                  >
                    {move}
                  </button>
                  <button
                    type="button"
                    class="quiet"
                    aria-label={`Remove ${label}`}
                    title="Remove"
                    onClick={takeOut(at)}
                  >
                    <Icon name="not_found" />
                  </button>
                </>
              )}
              {asRead?.place && <small>Valid in {asRead.place}</small>}
              {read?.flag && <Caution>{read.flag}</Caution>}
            </li>
          );
        })}
      </ul>
      {onChange && (
        <form class="row" onSubmit={add}>
          <input
            class="grow"
            name="label"
            maxLength={200}
            aria-label={`Add a ${one}`}
            placeholder={`Add a ${one}: a skill, “A or B”, or any phrase`}
          />
          <button type="submit">Add</button>
        </form>
      )}
    </Card>
  );
}

function NotScored({ job: { notScored = [] } }: { job: Job }) {
  return notScored.length === 0 ? null : (
    <Card title="Not scored">
      {[...Map.groupBy(notScored, ({ reason }) => reason)].map(([reason, lines]) => (
        <section key={reason} class="not-scored">
          <h3>{reason}</h3>
          <ul>
            {lines.map(({ quote }) => (
              <li key={quote}>
                <q>{quote}</q>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Card>
  );
}

export function Editor(props: Props) {
  const { job, draft, onChange, onShow } = props;
  const bind = (name: Exclude<keyof Draft, "requirements">, quote?: string) => ({
    value: name === "minYears" ? draft.minYears || "" : draft[name],
    disabled: !onChange,
    onFocus: () => onShow(quote),
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
      onChange?.({ ...draft, [name]: name === "minYears" ? Number(value) : value }),
  });
  // A degree that she sets is a must-have.
  const isDegreeWished = job.degree?.importance === "preferred" && draft.degree === job.degree.level;
  const options = (name: keyof typeof CHOICES) =>
    CHOICES[name].map((value) => (
      <option key={value} value={value}>{value === "none" ? "Any" : sentence(value)}</option>
    ));
  return (
    <>
      <Requirements {...props} importance="required" />
      <Card title="The role">
        <div class="fields">
          <Field label="Title">
            <input {...bind("title")} maxLength={200} />
          </Field>
          <Field label={job.preferredYears ? "Years wished for" : "Years of experience"}>
            <input type="number" min={0} max={50} step="any" {...bind("minYears", job.minYearsQuote)} />
          </Field>
          <Field label={isDegreeWished ? "Degree wished for" : "Degree"}>
            <select {...bind("degree", job.degree?.quote)}>{options("degree")}</select>
          </Field>
          <Field label="Place">
            <input {...bind("location")} maxLength={200} />
          </Field>
          <Field label="Arrangement">
            <select {...bind("arrangement")}>
              {!job.arrangement && <option value="">Not said</option>}
              {options("arrangement")}
            </select>
          </Field>
          <Field label="Level">
            <select {...bind("seniority")}>{options("seniority")}</select>
          </Field>
        </div>
      </Card>
      <Requirements {...props} importance="preferred" />
      <NotScored job={job} />
    </>
  );
}
