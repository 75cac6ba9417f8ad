/** The ranked list: a line for each person, which opens on the evidence. */
import { useContext, useMemo } from "preact/hooks";
import { ScoreParts, Verdicts } from "../components/evidence.tsx";
import { Caution } from "../components/layout.tsx";
import { Score, StageBadge, StatusMark } from "../components/marks.tsx";
import { OpinionNote } from "../components/reviews.tsx";
import { duration, joined, warningName } from "../wording.ts";
import { AnswerForm, JobMark } from "./answers.tsx";
import { mustHaves, mustHavesMet, nameOf, type ShownEntry } from "./shown.ts";

export const backgroundOf = ({ title, employer, location, experienceMonths: months }: ShownEntry): string =>
  joined(title, employer, location, months && duration(months));

export const Stage = ({ entry: { stage } }: { entry: ShownEntry }) =>
  stage && stage !== "new" ? <StageBadge stage={stage} /> : null;

function Gaps({ entry }: { entry: ShownEntry }) {
  const asked = mustHaves(entry);
  return (
    <div class="gaps">
      {asked.length > 0 && !entry.isBrief && <b>{mustHavesMet(entry)} of {asked.length} must-haves met</b>}
      {(["not_found", "partial", "unknown"] as const).map((status) => {
        const labels = asked.filter((each) => each.status === status).map(({ label }) => label);
        return labels.length > 0 && (
          <p key={status}>
            <StatusMark status={status} /> <span>{labels.join(", ")}</span>
          </p>
        );
      })}
    </div>
  );
}

function Evidence({ entry }: { entry: ShownEntry }) {
  const { warnings, isBrief, requirements, components, email, phone, file, candidateId } = entry;
  return (
    <div class="evidence">
      {warnings.map(({ code, message }) => <Caution key={code}>{warningName(code)}. {message}</Caution>)}
      {isBrief ? <Caution>The evidence for this person has not been loaded.</Caution> : (
        <>
          <div>
            <Verdicts verdicts={requirements} />
          </div>
          <section class="verdicts">
            <h3>Parts of the score</h3>
            <ScoreParts components={components} />
          </section>
        </>
      )}
      <small>{joined(email, phone, file, `Reference ${candidateId}`)}</small>
    </div>
  );
}

export function Person({ entry, isOpen, isPicked, toggle }: {
  entry: ShownEntry;
  isOpen: boolean;
  isPicked: boolean;
  toggle(list: "open" | "pick", entry: ShownEntry): void;
}) {
  const { rank, total, coverage, warnings } = entry, name = nameOf(entry), jobMark = useContext(JobMark);
  // Sorting then only moves what is drawn already.
  return useMemo(() => (
    <li class="ranked" id={`rank-${rank}`} tabIndex={-1}>
      <div class="line">
        <span class="rank soft number">{rank}</span>
        <Score total={total} />
        <div class="about">
          <div class="row">
            <h2 class="name" dir="auto">{name}</h2>
            <Stage entry={entry} />
            {warnings.map(({ code }) => <span key={code} class="badge warned">{warningName(code)}</span>)}
            {coverage < 0.995 && <span class="badge">{Math.round(coverage * 100)}% judged</span>}
          </div>
          <small dir="auto">{backgroundOf(entry)}</small>
        </div>
        <Gaps entry={entry} />
        <div class="row screen-only">
          <label class="row">
            <input type="checkbox" checked={isPicked} onChange={() => toggle("pick", entry)} />
            Compare <span class="unseen">{name}</span>
          </label>
          <button type="button" class="quiet" aria-pressed={isOpen} onClick={() => toggle("open", entry)}>
            Evidence <span class="unseen">for {name}</span>
          </button>
        </div>
        {entry.opinion && (
          <div class="feedback">
            <OpinionNote opinion={entry.opinion} />
          </div>
        )}
        {jobMark && entry.stage && <AnswerForm {...{ entry, name, jobMark }} />}
      </div>
      {isOpen && <Evidence entry={entry} />}
    </li>
  ), [entry, isOpen, isPicked, toggle]);
}
