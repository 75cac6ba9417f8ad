/** A job's letters: choosing words and people, reading each letter, and the batches so far. */
import { useState } from "preact/hooks";
import { go, here, param, personLink, whileHere } from "../../address.ts";
import { nameOf } from "../../blind.ts";
import { Card, Caution, Field, When } from "../../components/layout.tsx";
import { can, change } from "../../connection.ts";
import { useTool } from "../../loading.ts";
import { ask, attempt, tell } from "../../notices.tsx";
import type { Job, Results } from "../../tools.ts";
import { counted, people, sentence } from "../../wording.ts";
import { stagesOf } from "../review/decisions.tsx";
import { picks } from "../review/picks.tsx";
import { BatchCard, saveDrafts } from "./batches.tsx";
import { Letter } from "./letter.tsx";
import { askToSend } from "./send.tsx";

type Template = Results["list_templates"]["templates"][number];
type Preview = Results["preview_messages"];

const USUAL_KIND: Record<string, string> = { rejection: "rejected", invitation: "interview", acknowledgement: "new" };

const SKIPPED: Record<Preview["skipped"][number]["reason"], string> = {
  no_name: "No name on their record",
  no_address: "No e-mail address on their record",
  no_interview: "No coming interview with the details that this letter names",
  already_written: "A letter about this decision has gone, or is on its way",
  wrong_stage: "This letter does not fit their stage",
  no_application: "Has not applied for this job",
};

function editTemplate(placeholders: string[], template?: Template): void {
  ask({
    title: template ? "Change the words" : "New template",
    action: "Save the template",
    body: (
      <>
        <Field label="Name">
          <input name="name" required maxLength={60} defaultValue={template?.name} />
        </Field>
        <Field label="Subject">
          <input name="subject" required maxLength={200} defaultValue={template?.subject} />
        </Field>
        <Field label="Letter">
          <textarea
            name="body"
            required
            rows={12}
            maxLength={5000}
            defaultValue={template?.body ?? "Dear {{firstName}},\n\n"}
          />
        </Field>
        <p class="soft">
          Every job can use it. These are filled in: {placeholders.map((name) => `{{${name}}}`).join(", ")}.
        </p>
      </>
    ),
    async onSubmit(values) {
      const show = whileHere(go);
      const { template } = await change("save_template", Object.fromEntries(values));
      show(here({ template: template.name }), { replace: true });
    },
  });
}

function askToRemove({ name, builtIn }: Template): void {
  ask({
    title: builtIn ? "Go back to the usual words?" : `Remove ${sentence(name)}?`,
    action: builtIn ? "Use the usual words" : "Remove",
    isDestructive: true,
    body: <p>The saved words are deleted, for every job. Letters that are already drafted stay as they are.</p>,
    onSubmit: () => change("remove_template", { name }),
  });
}

function Skipped({ skipped }: Pick<Preview, "skipped">) {
  return (
    <Caution>
      <b>{people(skipped.length)} will be left out</b>
      <ul>
        {skipped.map((person) => (
          <li key={person.candidateId}>
            <a href={personLink(person.candidateId)}>{nameOf(person)}</a>: {SKIPPED[person.reason]}
          </li>
        ))}
      </ul>
    </Caution>
  );
}

function Previews({ request, maySend }: { request: object; maySend: boolean }) {
  const preview = useTool("preview_messages", request), [wanted, setWanted] = useState(0);
  const draft = () =>
    attempt(async () => {
      const { batchId } = await change("draft_messages", request);
      if (!batchId) return;
      if (maySend) return await askToSend(batchId);
      await saveDrafts(batchId);
      tell("Open each draft in your mail program and send it. Then choose Mark all told.");
    });
  return (
    <When loaded={preview}>
      {({ letters, skipped }) => {
        const count = letters.length, at = Math.min(wanted, count - 1);
        return (
          <>
            {skipped.length > 0 && <Skipped skipped={skipped} />}
            {count + skipped.length === 0 && <p class="soft">Nobody at this stage is waiting to be told.</p>}
            {count > 0 && (
              <>
                <Letter {...letters[at]!} />
                <div class="row">
                  <button type="button" disabled={at === 0} onClick={() => setWanted(at - 1)}>Previous</button>
                  <span class="soft number">{at + 1} of {count}</span>
                  <button type="button" disabled={at === count - 1} onClick={() => setWanted(at + 1)}>Next</button>
                  <span class="grow" />
                  <button type="button" class="primary" disabled={preview.isStale} onClick={draft}>
                    {maySend ? `Check and send ${counted(count, "letter")}` : `Download ${counted(count, "draft")}`}
                  </button>
                </div>
              </>
            )}
          </>
        );
      }}
    </When>
  );
}

function Compose({ job, sender, templates, placeholders }: { job: Job; sender?: string } & Results["list_templates"]) {
  const template = templates.find(({ name }) => name === param("template")) ?? templates[0]!;
  const stages = stagesOf(job), picked = picks(), maySend = sender !== undefined && can("send_messages");
  const usual = stages.find(({ kind }) => kind === (USUAL_KIND[template.name] ?? "offer")) ?? stages[0]!;
  const stage = param("to") ?? (picked.length > 0 ? "" : usual.name);
  const request = { jobId: job.id, template: template.name, ...stage ? { stage } : { candidateIds: picked } };
  const choose = (changed: Record<string, string | undefined>) => go(here(changed), { replace: true });
  return (
    <Card
      title="Write to applicants"
      hint={maySend
        ? `Each person gets their own letter, from ${sender}.`
        : "You get a draft for each person, to send from your own mail program."}
    >
      <div class="fields">
        <Field label="Template">
          <select
            value={template.name}
            onChange={(event) => choose({ template: event.currentTarget.value, to: undefined })}
          >
            {templates.map(({ name }) => <option key={name} value={name}>{sentence(name)}</option>)}
          </select>
        </Field>
        <Field label="Recipients">
          <select value={stage} onChange={(event) => choose({ to: event.currentTarget.value })}>
            {picked.length > 0 && <option value="">The {people(picked.length)} you picked</option>}
            {stages.map(({ name }) => <option key={name} value={name}>{sentence(name)}, not yet told</option>)}
          </select>
        </Field>
      </div>
      {can("save_template") && (
        <div class="row">
          <button type="button" onClick={() => editTemplate(placeholders, template)}>Change the words</button>
          <button type="button" onClick={() => editTemplate(placeholders)}>New template</button>
          {template.saved && (
            <button type="button" class="quiet" onClick={() => askToRemove(template)}>
              {template.builtIn ? "Use the usual words" : "Remove"}
            </button>
          )}
        </div>
      )}
      <Previews key={JSON.stringify(request)} {...{ request, maySend }} />
    </Card>
  );
}

export function Letters({ job }: { job: Job }) {
  const listed = useTool("list_batches", { jobId: job.id }), templates = useTool("list_templates");
  return (
    <div class="page">
      <When loaded={listed}>
        {({ sender, batches }) => (
          <div class="columns">
            <When loaded={templates}>{(all) => <Compose {...all} {...{ job, sender }} />}</When>
            {batches.length > 0 && (
              <div class="stack">
                {batches.map((batch) => (
                  <BatchCard key={batch.batchId} batch={batch} hasServer={sender !== undefined} />
                ))}
              </div>
            )}
          </div>
        )}
      </When>
    </div>
  );
}
