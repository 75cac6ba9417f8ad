/** What has been said and decided about someone. */
import { useRef } from "preact/hooks";
import { here, jobLink } from "../../address.ts";
import { withoutName } from "../../blind.ts";
import { Card, Scroller } from "../../components/layout.tsx";
import { StageBadge } from "../../components/marks.tsx";
import { can, change } from "../../connection.ts";
import { useKeys } from "../../keys.ts";
import { attempt } from "../../notices.tsx";
import { remembered } from "../../remembered.ts";
import type { Candidate } from "../../tools.ts";
import { actorName, counted, dated, day, joined, moment, sentence } from "../../wording.ts";
import { LettersTo } from "../letters/letter.tsx";
import type { PersonProps } from "./person.tsx";

function NoteList({ candidate, notes }: { candidate: Candidate; notes: Candidate["notes"] }) {
  return (
    <ul class="timeline">
      {notes.toReversed().map(({ at, author, text }, i) => (
        <li key={i}>
          <p class="lines">{withoutName(text, candidate.name)}</p>
          <small>{joined(actorName(author), moment(at))}</small>
        </li>
      ))}
    </ul>
  );
}

/** The latest notes, and the box for another. What she has half written waits for her, person by person. */
export function Notes({ candidate, job, most = Infinity }: PersonProps & { most?: number }) {
  const [draft = "", setDraft] = remembered<string>(`note.${candidate.id}`);
  const box = useRef<HTMLTextAreaElement>(null), isBusy = useRef(false), { notes } = candidate;
  useKeys({ n: () => box.current?.focus() });
  async function save(event: Event) {
    event.preventDefault();
    if (!draft.trim() || isBusy.current) return;
    isBusy.current = true;
    if (await attempt(() => change("update_candidate", { candidateId: candidate.id, jobId: job?.id, note: draft }))) {
      // She may have gone on typing while it was saved.
      setDraft(remembered<string>(`note.${candidate.id}`)[0]?.replace(draft, "") || undefined);
      box.current?.blur();
    }
    isBusy.current = false;
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape") box.current?.blur();
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void save(event);
  }
  return (
    <div class="notes">
      {notes.length > 0 && <NoteList candidate={candidate} notes={notes.slice(-most)} />}
      {notes.length > most && <a href={here({ view: "activity" })}>{counted(notes.length - most, "earlier note")}</a>}
      {can("update_candidate") && (
        <form onSubmit={save}>
          <textarea
            ref={box}
            aria-label="Note"
            placeholder="Add a note"
            rows={draft ? 3 : 1}
            maxLength={5000}
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value || undefined)}
            onKeyDown={onKeyDown}
          />
          {draft && <button type="submit">Save the note</button>}
        </form>
      )}
    </div>
  );
}

export function Activity({ candidate }: PersonProps) {
  const { id: candidateId, applications, notes } = candidate;
  const setTold = (jobId: string, told: boolean) =>
    attempt(() => change("update_candidate", { candidateId, jobId, told }));
  return (
    <Scroller label="Activity">
      <div class="stack padded">
        {applications.toReversed().map((
          { jobId, jobTitle, stage: kind, stageName: stage = kind, told, source, appliedAt, history },
        ) => (
          <Card
            key={jobId}
            title={jobTitle}
            hint={joined(`Applied ${dated(appliedAt, day)}`, source)}
            actions={
              <a href={jobLink(jobId, "review", { stage, person: candidateId })}>
                <StageBadge stage={stage} kind={kind} />
              </a>
            }
          >
            <ol class="timeline">
              {history.toReversed().map(({ stage: kind, stageName: stage = kind, at, actor, note }, i) => (
                <li key={i}>
                  <p>
                    <b>{sentence(stage)}</b> {note && withoutName(note, candidate.name)}
                  </p>
                  <small>{joined(actorName(actor), dated(at))}</small>
                </li>
              ))}
            </ol>
            {can("update_candidate") && history.length > 1 && (
              <label class="row">
                <input type="checkbox" checked={told} onChange={() => setTold(jobId, !told)} /> They have been told
              </label>
            )}
          </Card>
        ))}
        <LettersTo candidate={candidate} />
        <Card title="Notes">
          {notes.length > 0
            ? <NoteList candidate={candidate} notes={notes} />
            : <p class="soft">There are no notes.</p>}
        </Card>
      </div>
    </Scroller>
  );
}
