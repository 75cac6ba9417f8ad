import { Card, Field } from "../../components/layout.tsx";
import { Icon } from "../../components/marks.tsx";
import { call, can, change } from "../../connection.ts";
import { ask, attempt } from "../../notices.tsx";
import type { Job } from "../../tools.ts";

type Flags = NonNullable<Job["flagAnswers"]>;

/** Answers on an application form that the queue points out. They never move a score. */
export function FlaggedAnswers({ job: { id: jobId, flagAnswers = [] } }: { job: Job }) {
  const save = async (edit: (flags: Flags) => object[]) =>
    change("save_job", { jobId, flagAnswers: edit((await call("get_job", { jobId })).job.flagAnswers ?? []) });
  const add = () =>
    ask({
      title: "Point out an answer",
      action: "Add",
      body: (
        <>
          <Field label="Some words of the question">
            <input name="question" required placeholder="Right to work" />
          </Field>
          <Field label="The answer">
            <input name="answer" required placeholder="No" />
          </Field>
        </>
      ),
      onSubmit: (values) => save((flags) => [...flags, Object.fromEntries(values)]),
    });
  const mayChange = can("save_job");
  if (!mayChange && flagAnswers.length === 0) return null;
  return (
    <Card
      title="Form answers to point out"
      hint="For you to decide on. They move no score."
      actions={mayChange && <button type="button" aria-label="Add an answer to point out" onClick={add}>Add</button>}
    >
      {flagAnswers.map(({ question, answer }) => (
        <div key={question + answer} class="row">
          <span class="grow">
            {question}: <b>{answer}</b>
          </span>
          {mayChange && (
            <button
              type="button"
              class="quiet"
              aria-label={`Remove ${question}`}
              onClick={() =>
                attempt(() =>
                  save((flags) => flags.filter((flag) => flag.question !== question || flag.answer !== answer))
                )}
            >
              <Icon name="not_found" />
            </button>
          )}
        </div>
      ))}
    </Card>
  );
}
