/** A manager's verdicts on an exported page. They wait in this browser until they are saved as a file. */
import { type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import type { Answers } from "../../domain/pipeline/reviews.ts";
import { Caution } from "../components/layout.tsx";
import { Icon } from "../components/marks.tsx";
import { type Draft, ReviewDetails, VerdictChoice } from "../components/reviews.tsx";
import { download } from "../files.ts";
import { counted } from "../wording.ts";
import type { Shown, ShownEntry } from "./shown.ts";

type Answer = Draft & { at: string };

/** The job's mark, on a page that takes answers. The view in a chat has none. */
export const JobMark = createContext<string | undefined>(undefined);

const values = new Map<string, Signal<unknown>>();
const isStorageRefused = signal(false);

/** Some previews and private windows allow no storage. Answers then last as long as the page. */
function withStorage<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    isStorageRefused.value = true;
    return undefined;
  }
}

const stored = (key: string): unknown =>
  withStorage(() => JSON.parse(localStorage.getItem(key) ?? "null")) ?? undefined;

addEventListener("storage", ({ key }) => {
  const value = values.get(key ?? "");
  if (value) value.value = stored(key!);
});

function kept<Value>(jobMark: string, name: string): [Value | undefined, (next?: Value) => void] {
  const key = `talent.answers.${jobMark}.${name}`;
  const value = values.get(key) ?? signal(stored(key));
  values.set(key, value);
  return [value.value as Value | undefined, (next) => {
    value.value = next;
    withStorage(() => next ? localStorage.setItem(key, JSON.stringify(next)) : localStorage.removeItem(key));
  }];
}

export function AnswerForm({ entry, name, jobMark }: { entry: ShownEntry; name: string; jobMark: string }) {
  const [answer, setAnswer] = kept<Answer>(jobMark, entry.candidateId);
  const edit = { draft: answer ?? {}, onChange: (next: Draft) => setAnswer({ ...next, at: new Date().toISOString() }) };
  return (
    <div class="answer feedback screen-only" role="group" aria-label={`Your review of ${name}`}>
      <div class="row">
        <VerdictChoice {...edit} />
        {answer && <button type="button" class="quiet" onClick={() => setAnswer()}>Clear</button>}
      </div>
      {answer && <ReviewDetails {...edit} labels={entry.requirements.map(({ label }) => label)} />}
    </div>
  );
}

export function SaveAnswers({ shown: { job, entries, madeAt }, jobMark }: { shown: Shown; jobMark: string }) {
  const [reviewer = "", setReviewer] = kept<string>(jobMark, "reviewer");
  const answers = entries.flatMap(({ candidateId }) => {
    const [answer] = kept<Answer>(jobMark, candidateId);
    return answer?.verdict ? [{ candidateId, ...answer, verdict: answer.verdict }] : [];
  });
  function save(event: Event) {
    event.preventDefault();
    const file: Answers = { talentMcpAnswers: 1, jobId: job.id, jobMark, madeAt, reviewer: reviewer.trim(), answers };
    download(`answers-${job.id}.json`, JSON.stringify(file, null, 1));
  }
  if (answers.length === 0) return null;
  return (
    <form class="save-answers row screen-only" aria-label="Your answers" onSubmit={save}>
      <p class="grow">
        <b>{counted(answers.length, "verdict")}.</b> When you are done, save your answers and send the file back.
      </p>
      <input
        aria-label="Your name"
        placeholder="Your name"
        required
        maxLength={200}
        value={reviewer}
        onInput={(event) => setReviewer(event.currentTarget.value.trimStart())}
      />
      <button type="submit" class="primary">
        <Icon name="download" /> Save my answers
      </button>
      {isStorageRefused.value && <Caution>This browser keeps nothing here. Save before you close the page.</Caution>}
    </form>
  );
}
