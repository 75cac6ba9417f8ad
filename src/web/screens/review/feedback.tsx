/** The reviews of one application, and the form for one's own. */
import { withoutName } from "../../blind.ts";
import { Field } from "../../components/layout.tsx";
import { type Draft, OpinionNote, ReviewDetails, ReviewList, VerdictChoice } from "../../components/reviews.tsx";
import { can, change } from "../../connection.ts";
import { attempt, tell } from "../../notices.tsx";
import { remembered } from "../../remembered.ts";
import type { Candidate } from "../../tools.ts";
import { counted, moment } from "../../wording.ts";

interface Props {
  candidate: Candidate;
  jobId: string;
}

/** What has been said of an application, as far as this user may read it. */
export function Reviews({ candidate, jobId }: Props) {
  const ofJob = (each: { jobId: string }) => each.jobId === jobId;
  const hidden = candidate.hiddenReviews.find(ofJob)?.count, opinion = candidate.opinions.find(ofJob);
  const shown = (text: string) => withoutName(text, candidate.name);
  return (
    <>
      <ReviewList reviews={candidate.reviews.filter(ofJob)} shown={shown} />
      {hidden && (
        <p class="soft">
          {counted(hidden, "review")} by colleagues{" "}
          {can("save_review") ? "will show once yours is in." : "can be read only by reviewers and recruiters."}
        </p>
      )}
      {opinion && <OpinionNote opinion={opinion} shown={shown} />}
    </>
  );
}

/** What she has half written waits for her, person by person. */
export function Feedback({ candidate, jobId, labels, isStale }: Props & { labels: string[]; isStale: boolean }) {
  const [draft, setDraft] = remembered<Draft & { reviewer?: string; interviewId?: string }>(
    `review.${jobId}.${candidate.id}`,
  );
  const held = candidate.interviews.filter((each) =>
    each.jobId === jobId && each.status !== "cancelled" && Date.parse(each.start) <= Date.now()
  );
  const about = { interviewId: held.at(-1)?.id };
  const own = candidate.reviews.findLast((each) =>
    each.isOwn && each.jobId === jobId && each.interviewId === about.interviewId
  );
  const decides = can("move_candidates");
  const mayReview = can("save_review") && candidate.applications.some((each) => each.jobId === jobId);
  const start = () => setDraft({ ...about, verdict: own?.verdict, comment: own?.comment, ratings: own?.ratings });
  const edit = { draft: draft ?? {}, onChange: (next: Draft) => isStale || setDraft({ ...about, ...draft, ...next }) };
  async function save(event: Event) {
    event.preventDefault();
    // A requirement may have been reworded since it was rated.
    const ratings = draft?.ratings?.filter(({ label }) => labels.includes(label));
    if (!await attempt(() => change("save_review", { ...draft, ratings, jobId, candidateId: candidate.id }))) return;
    setDraft(undefined);
    tell("The review is saved.");
  }
  const hasAny = [candidate.reviews, candidate.hiddenReviews, candidate.opinions].flat()
    .some((each) => each.jobId === jobId);
  if (!mayReview && !hasAny) return null;
  // A verdict is what a manager comes for, so their form is open. A recruiter's has to be asked for.
  const isOpen = mayReview && (draft !== undefined || !decides && !own);
  return (
    <section class="feedback" aria-label="Reviews">
      <div class="heading">
        <h3>{isOpen && !decides ? "Your review" : "Reviews"}</h3>
        {mayReview && !isOpen && (
          <button type="button" class="small" onClick={start}>{own ? "Change yours" : "Add a review"}</button>
        )}
      </div>
      {isOpen && (
        <form class="stack" onSubmit={save}>
          <VerdictChoice {...edit} />
          {draft && (
            <>
              <ReviewDetails {...edit} labels={labels} />
              {held.length > 0 && (
                <Field label="About">
                  <select
                    value={draft.interviewId ?? ""}
                    onChange={(event) => setDraft({ ...draft, interviewId: event.currentTarget.value })}
                  >
                    <option value="">The application</option>
                    {held.map(({ id, start }) => <option key={id} value={id}>The interview of {moment(start)}</option>)}
                  </select>
                </Field>
              )}
              {decides && (
                <Field label="Whose review it is, if not yours">
                  <input
                    maxLength={200}
                    value={draft.reviewer ?? ""}
                    onInput={(event) => setDraft({ ...draft, reviewer: event.currentTarget.value.trimStart() })}
                  />
                </Field>
              )}
              <div class="row end">
                <button type="button" onClick={() => setDraft(undefined)}>Discard</button>
                <button type="submit" class="primary">Save the review</button>
              </div>
            </>
          )}
        </form>
      )}
      <Reviews {...{ candidate, jobId }} />
    </section>
  );
}
