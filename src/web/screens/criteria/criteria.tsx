/** The advert, beside what was understood from it, beside what that does to the ranking. */
import { useState } from "preact/hooks";
import { Caution, Scroller } from "../../components/layout.tsx";
import { MarkedText } from "../../components/marked-text.tsx";
import { call, can, change } from "../../connection.ts";
import { attempt, tell } from "../../notices.tsx";
import { remembered } from "../../remembered.ts";
import type { Job } from "../../tools.ts";
import { correctionsOf, type Draft, draftOf, rebased } from "./draft.ts";
import { Editor } from "./editor.tsx";
import { Effect } from "./effect.tsx";
import { FlaggedAnswers } from "./flagged-answers.tsx";

const differ = (a: Draft, b: Draft): boolean => JSON.stringify(a) !== JSON.stringify(b);

export function Criteria({ job }: { job: Job }) {
  const [edit, setEdit] = remembered<{ base: Draft; draft: Draft }>(`criteria.${job.id}`);
  const [current, setCurrent] = useState<string>();
  const saved = draftOf(job), isOvertaken = edit !== undefined && differ(edit.base, saved);
  const draft = !edit ? saved : isOvertaken ? rebased(edit, saved) : edit.draft;
  const corrections = correctionsOf(saved, draft), isChanged = Object.keys(corrections).length > 0;
  const save = () =>
    attempt(async () => {
      if (differ(saved, draftOf((await call("get_job", { jobId: job.id })).job))) {
        throw new Error("Someone else has just changed these criteria. Nothing was saved: look again.");
      }
      await change("save_job", { jobId: job.id, ...corrections });
      setEdit(undefined);
      tell("The criteria are saved, and every score follows.");
    });
  const quotes = [...job.requirements.map(({ quote }) => quote), job.minYearsQuote, job.degree?.quote];
  return (
    <div class="criteria">
      <Scroller label="The advert">
        <div class="paper">
          <MarkedText
            text={job.text || "This job has no advert."}
            quotes={quotes.filter((quote) => quote !== undefined)}
            current={current}
          />
        </div>
      </Scroller>
      <div class="editor">
        <Scroller label="What was understood">
          <div class="stack padded">
            {isOvertaken && isChanged && (
              <Caution>Someone else changed these criteria meanwhile. Your changes are shown on top of theirs.</Caution>
            )}
            <Editor
              {...{ job, draft }}
              onShow={setCurrent}
              onChange={can("save_job") ? (draft) => setEdit({ base: saved, draft }) : undefined}
            />
            <FlaggedAnswers job={job} />
          </div>
        </Scroller>
        {isChanged && (
          <div class="unsaved row">
            <b class="grow">Not saved yet</b>
            <button type="button" onClick={() => setEdit(undefined)}>Discard</button>
            <button type="button" class="primary" onClick={save}>Save the criteria</button>
          </div>
        )}
      </div>
      {can("rank_candidates") && (
        <Scroller label="The effect on the ranking">
          <div class="stack padded">
            <Effect job={job} corrections={isChanged ? corrections : undefined} />
          </div>
        </Scroller>
      )}
    </div>
  );
}
