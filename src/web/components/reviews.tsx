/** What people think of an applicant, and the fields in which someone says so. */
import { useId } from "preact/hooks";
import type { Rating, ReviewVerdict } from "../../domain/pipeline/reviews.ts";
import type { Opinion } from "../../features/shared/shapes.ts";
import { actorName, counted, day, joined } from "../wording.ts";
import { Field } from "./layout.tsx";

export const REVIEW_WORDS: Record<ReviewVerdict, string> = {
  strong_yes: "Strong yes",
  yes: "Yes",
  no: "No",
  strong_no: "Strong no",
};
export const VERDICTS = Object.keys(REVIEW_WORDS) as ReviewVerdict[];
const RATING_WORDS = ["Poor", "Weak", "Adequate", "Good", "Excellent"];

export interface Draft {
  verdict?: ReviewVerdict;
  comment?: string;
  ratings?: Rating[];
}

export interface ShownReview extends Draft {
  reviewer: string;
  verdict: ReviewVerdict;
  at: string;
  isOwn?: boolean;
  enteredBy?: string;
  interviewId?: string;
}

export type Tally = Partial<Record<ReviewVerdict | "hidden", number>>;

export function VerdictBadge({ verdict, count = 1 }: { verdict: ReviewVerdict; count?: number }) {
  return <span class="badge" data-verdict={verdict}>{REVIEW_WORDS[verdict]}{count > 1 && ` ×${count}`}</span>;
}

export function ReviewTally({ tally }: { tally: Tally }) {
  return (
    <span class="tally">
      <span class="unseen">Reviews:</span>
      {VERDICTS.filter((each) => tally[each]).map((each) => (
        <VerdictBadge key={each} verdict={each} count={tally[each]} />
      ))}
      {tally.hidden && <span class="badge">{counted(tally.hidden, "hidden review")}</span>}
    </span>
  );
}

/** `shown` takes out of people's words what must not be seen. */
export function ReviewList({ reviews, shown }: { reviews: ShownReview[]; shown(text: string): string }) {
  return (
    <ul class="reviews">
      {reviews.toReversed().map((
        { reviewer, isOwn, enteredBy, verdict, comment, ratings = [], interviewId, at },
        i,
      ) => (
        <li key={i}>
          <p>
            <VerdictBadge verdict={verdict} /> <b>{isOwn ? "You" : reviewer}</b>
          </p>
          {comment && <p class="lines">{shown(comment)}</p>}
          {ratings.map(({ label, rating }) => (
            <p key={label} class="rating">
              <span>{label}</span> <span class="number">{rating} of 5</span>
            </p>
          ))}
          <small>
            {joined(day(at), interviewId && "on an interview", enteredBy && `entered by ${actorName(enteredBy)}`)}
          </small>
        </li>
      ))}
    </ul>
  );
}

export function OpinionNote({ opinion, shown = (text) => text }: { opinion: Opinion; shown?(text: string): string }) {
  const { by, score, summary, strengths = [], gaps = [] } = opinion;
  return (
    <div class="opinion">
      <p>
        <b>Opinion{by && ` of ${by}`}</b> {score !== undefined && <span class="soft number">{score} of 100</span>}
      </p>
      {summary && <p class="lines">{shown(summary)}</p>}
      {strengths.length > 0 && <p>Strengths: {shown(strengths.join("; "))}</p>}
      {gaps.length > 0 && <p>Gaps: {shown(gaps.join("; "))}</p>}
      <small>It is no part of the score.</small>
    </div>
  );
}

interface Editing {
  draft: Draft;
  onChange(draft: Draft): void;
}

export function VerdictChoice({ draft, onChange }: Editing) {
  const name = useId();
  return (
    <div class="verdict-choice" role="radiogroup" aria-label="Verdict">
      {VERDICTS.map((verdict) => (
        <label key={verdict} data-verdict={verdict}>
          <input
            type="radio"
            name={name}
            required
            checked={draft.verdict === verdict}
            onChange={() => onChange({ ...draft, verdict })}
          />
          {REVIEW_WORDS[verdict]}
        </label>
      ))}
    </div>
  );
}

export function ReviewDetails({ draft, onChange, labels }: Editing & { labels: string[] }) {
  const { comment = "", ratings = [] } = draft;
  function rate(label: string, rating: number) {
    const others = ratings.filter((each) => each.label !== label);
    onChange({ ...draft, ratings: rating ? [...others, { label, rating }] : others });
  }
  return (
    <>
      <Field label="Comment">
        <textarea
          rows={3}
          maxLength={5000}
          value={comment}
          onInput={(event) => onChange({ ...draft, comment: event.currentTarget.value })}
        />
      </Field>
      {labels.length > 0 && (
        <details class="ratings">
          <summary>Rate the requirements{ratings.length > 0 && ` (${ratings.length} rated)`}</summary>
          {labels.map((label) => (
            <label key={label} class="rating">
              <span>{label}</span>
              <select
                aria-label={`Rating for ${label}`}
                value={ratings.find((each) => each.label === label)?.rating ?? 0}
                onChange={(event) => rate(label, Number(event.currentTarget.value))}
              >
                <option value={0}>Not rated</option>
                {RATING_WORDS.map((words, i) => <option key={words} value={i + 1}>{i + 1} {words}</option>)}
              </select>
            </label>
          ))}
        </details>
      )}
    </>
  );
}
