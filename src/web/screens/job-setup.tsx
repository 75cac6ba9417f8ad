/** A job's manager, openings and stages. */
import { Card, Field } from "../components/layout.tsx";
import { Icon } from "../components/marks.tsx";
import { call, can, change } from "../connection.ts";
import { useLoaded } from "../loading.ts";
import { attempt, tell } from "../notices.tsx";
import { remembered } from "../remembered.ts";
import type { Job, JobStage } from "../tools.ts";
import { people, sentence } from "../wording.ts";
import { KINDS, stagesOf } from "./review/decisions.tsx";

/** `was` is the name under which the stage is saved. */
type Row = JobStage & { was?: string };

function Details({ job }: { job: Job }) {
  function save(event: Event) {
    event.preventDefault();
    const values = new FormData(event.target as HTMLFormElement);
    const team = String(values.get("team")).split(/[\s,;]+/).filter(Boolean);
    const details = { team, manager: values.get("manager"), openings: Number(values.get("openings")) || undefined };
    void attempt(() => change("save_job", { jobId: job.id, ...details }).then(() => tell("Saved.")));
  }
  return (
    <Card title="The vacancy">
      <form class="stack" onSubmit={save}>
        <div class="fields">
          <Field label="Hiring manager">
            <input name="manager" maxLength={200} defaultValue={job.manager} />
          </Field>
          <Field label="Openings">
            <input name="openings" type="number" min={1} max={10_000} defaultValue={job.openings} />
          </Field>
        </div>
        <Field label="Team: on a shared server, only these people see the job. E-mail addresses, yours too; empty for everyone">
          <textarea name="team" rows={2} defaultValue={job.team?.join(", ")} />
        </Field>
        <button type="submit">Save the details</button>
      </form>
    </Card>
  );
}

function Stages({ job }: { job: Job }) {
  const [draft, setDraft] = remembered<Row[]>(`stages.${job.id}`);
  const rows = draft ?? stagesOf(job).map(({ name, kind }) => ({ name: sentence(name), kind, was: name }));
  const { data: counts } = useLoaded(
    job.id,
    async () => can("describe_applicants") ? (await call("describe_applicants", { jobId: job.id })).stages : [],
  );
  const edit = (at: number, changed: Partial<Row>) => setDraft(rows.with(at, { ...rows[at]!, ...changed }));
  const raise = (at: number) => setDraft(rows.with(at - 1, rows[at]!).with(at, rows[at - 1]!));
  function add() {
    const at = rows.findLastIndex(({ kind }) => KINDS.indexOf(kind) <= KINDS.indexOf("interview")) + 1;
    setDraft(rows.toSpliced(at, 0, { name: "", kind: "interview" }));
  }
  function save(event: Event) {
    event.preventDefault();
    const stages = rows.map(({ name, kind, was }) => ({ name: was && name === sentence(was) ? was : name, kind, was }));
    void attempt(async () => {
      await change("save_job", { jobId: job.id, stages });
      setDraft(undefined);
      tell("The stages are saved.");
    });
  }
  return (
    <Card
      title="Stages"
      hint="Reports go by a stage's kind. If you remove a stage, its people go to the nearest one of the same kind."
    >
      <form class="stack" onSubmit={save}>
        <ol class="rows stage-rows">
          {rows.map(({ name, kind, was }, at) => {
            const count = counts?.find(({ stage }) => stage === was)?.count ?? 0;
            return (
              <li key={at}>
                <input
                  class="grow"
                  aria-label={`Name of stage ${at + 1}`}
                  required
                  maxLength={60}
                  value={name}
                  onInput={({ currentTarget }) => edit(at, { name: currentTarget.value })}
                />
                <select
                  aria-label={`Kind of stage ${at + 1}`}
                  value={kind}
                  disabled={count > 0}
                  onChange={({ currentTarget }) => edit(at, { kind: currentTarget.value as Row["kind"] })}
                >
                  {KINDS.map((each) => <option key={each} value={each}>{sentence(each)}</option>)}
                </select>
                <span class="soft number">{count > 0 && people(count)}</span>
                <button
                  type="button"
                  class="quiet"
                  aria-label={`Move stage ${at + 1} up`}
                  disabled={at === 0}
                  onClick={() => raise(at)}
                >
                  <Icon name="up" />
                </button>
                <button
                  type="button"
                  class="quiet"
                  aria-label={`Remove stage ${at + 1}`}
                  onClick={() => setDraft(rows.toSpliced(at, 1))}
                >
                  <Icon name="not_found" />
                </button>
              </li>
            );
          })}
        </ol>
        <div class="row">
          <button type="button" onClick={add}>
            <Icon name="plus" /> Add a stage
          </button>
          <span class="grow" />
          {draft && <button type="button" onClick={() => setDraft(undefined)}>Discard</button>}
          <button type="submit" class="primary" disabled={!draft}>Save the stages</button>
        </div>
      </form>
    </Card>
  );
}

export function JobSetup({ job }: { job: Job }) {
  return (
    <div class="page">
      <div class="columns">
        <Stages job={job} />
        <Details job={job} />
      </div>
    </div>
  );
}
