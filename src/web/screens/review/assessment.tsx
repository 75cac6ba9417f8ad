/** The right-hand pane: the score, her decision, and each criterion with its evidence. */
import { useRef } from "preact/hooks";
import { ScoreParts, type Verdict, Verdicts } from "../../components/evidence.tsx";
import { Field, Scroller } from "../../components/layout.tsx";
import { Icon, Key, Score } from "../../components/marks.tsx";
import { blindFit } from "../../blind.ts";
import { can, change } from "../../connection.ts";
import { useKeys } from "../../keys.ts";
import { ask } from "../../notices.tsx";
import type { Candidate, Fit, Job } from "../../tools.ts";
import { bandOf, sentence, STATUSES } from "../../wording.ts";
import { Notes } from "../person/activity.tsx";
import {
  askToReject,
  canUndo,
  forwardStages,
  kindOf,
  move,
  nextStage,
  stageIn,
  stagesOf,
  undo,
  useOvertakenNotice,
} from "./decisions.tsx";
import { Feedback } from "./feedback.tsx";
import { picks } from "./picks.tsx";

interface Props {
  job: Job;
  candidate: Candidate;
  fit: Fit;
  /** Another person is on their way to the screen, so no key may decide on this one. */
  isStale: boolean;
  onDecided(): void;
}

/** Under this share, the score is more assumed than read. */
const ENOUGH_JUDGED = 0.5;

/** What she has to weigh before deciding, so it comes first. */
const isGap = ({ importance, status }: Verdict): boolean => importance === "required" && status !== "met";

function askToOverrule({ label, status, overriddenBy }: Verdict, ids: { candidateId: string; jobId: string }): void {
  ask({
    title: `Your ruling on ${label}`,
    action: "Save the ruling",
    body: (
      <>
        <fieldset class="choices">
          <legend>It outranks what was read, for this job, and the score follows.</legend>
          {Object.entries({ ...STATUSES, ...overriddenBy && { as_read: "As it was read" } }).map(([value, words]) => (
            <label key={value}>
              <input
                type="radio"
                name="status"
                value={value}
                defaultChecked={value === (status === "met" ? "not_found" : "met")}
              />{" "}
              {words}
            </label>
          ))}
        </fieldset>
        <Field label="How you know">
          <input name="note" maxLength={200} placeholder="Confirmed on the phone" />
        </Field>
      </>
    ),
    onSubmit: (values) => change("update_candidate", { ...ids, verdicts: [{ label, ...Object.fromEntries(values) }] }),
  });
}

function Decision({ job, candidate, fit, isStale, onDecided }: Props) {
  const stage = stageIn(job, candidate), next = nextStage(job, stage);
  const seen = [{ candidateId: candidate.id, name: candidate.name, knownAs: candidate.knownAs, stage }];
  const isBusy = useRef(false);
  useOvertakenNotice(job, seen[0]!);
  async function moveTo(to?: string) {
    if (!to || to === stage || isStale || isBusy.current) return;
    isBusy.current = true;
    if (await move(job, seen, to)) onDecided();
    isBusy.current = false;
  }
  const missing = fit.requirements.filter(({ importance, status }) =>
    importance === "required" && status === "not_found"
  );
  const reject = () =>
    isStale || askToReject(job, seen, { missing: missing.map(({ label }) => label), onDone: onDecided });
  const mayMove = can("move_candidates"), kind = kindOf(job, stage);
  const mayReject = can("reject_candidate") && stage !== undefined && kind !== "rejected";
  const forward = forwardStages(job);
  useKeys({
    ...mayMove && Object.fromEntries(forward.map(({ name }, i) => [i + 1, () => moveTo(name)])),
    a: mayMove && (() => moveTo(next)),
    r: mayReject && picks().length === 0 && reject,
  });
  if (!mayMove && !mayReject) return null;
  const advance = !stage
    ? "Add to this job"
    : kind === "rejected" || kind === "withdrawn"
    ? "Reopen"
    : next && sentence(next);
  return (
    <div class="decision" role="group" aria-label="Decision">
      {mayMove && next && (
        <button type="button" class="primary" aria-keyshortcuts="a" onClick={() => moveTo(next)}>
          <Icon name="next" /> {advance} <Key name="A" />
        </button>
      )}
      {mayReject && (
        <button type="button" aria-keyshortcuts="r" onClick={reject}>
          Reject {picks().length === 0 && <Key name="R" />}
        </button>
      )}
      {mayMove && (
        <select
          aria-label="Move to"
          onChange={(
            { currentTarget },
          ) => (moveTo(currentTarget.value), currentTarget.value = "", currentTarget.blur())}
        >
          <option value="">Move</option>
          {stagesOf(job).filter(({ name, kind }) => kind !== "rejected" && name !== stage)
            .map(({ name }) => <option key={name} value={name}>{sentence(name)}</option>)}
        </select>
      )}
    </div>
  );
}

export function Assessment(props: Props & { current?: string; onShow(verdict: Verdict): void }) {
  const { job, candidate, fit, current, onShow } = props;
  const overrule = (verdict: Verdict) =>
    can("update_candidate") && candidate.applications.some(({ jobId }) => jobId === job.id) && (
      <button
        type="button"
        class="quiet overrule"
        title="Overrule"
        aria-label={`Overrule ${verdict.label}`}
        onClick={() => askToOverrule(verdict, { candidateId: candidate.id, jobId: job.id })}
      >
        <Icon name="edit" />
      </button>
    );
  const verdicts = blindFit(fit, candidate.name).requirements.toSorted((a, b) => Number(isGap(b)) - Number(isGap(a)));
  return (
    <section class="assessment" aria-label="Criteria and decision">
      <div class="summary">
        <Score total={fit.total} />
        <div class="grow">
          <h2>{fit.coverage < ENOUGH_JUDGED ? "Too little to judge" : `${sentence(bandOf(fit.total))} match`}</h2>
          <small>
            {fit.coverage < 0.995
              ? `${Math.round((1 - fit.coverage) * 100)}% of the score could not be judged`
              : "Every part was judged"}
          </small>
        </div>
        {canUndo(job) && (
          <button type="button" class="quiet" aria-keyshortcuts="u" onClick={() => undo(job)}>
            Undo <Key name="U" />
          </button>
        )}
      </div>
      <Decision {...props} />
      <Scroller key={candidate.id} label="Criteria">
        <Feedback
          candidate={candidate}
          jobId={job.id}
          labels={fit.requirements.map(({ label }) => label)}
          isStale={props.isStale}
        />
        <Verdicts verdicts={verdicts} current={current} onShow={onShow} actions={overrule} />
        <section class="verdicts">
          <h3>Parts of the score</h3>
          <ScoreParts components={fit.components} />
        </section>
      </Scroller>
      <Notes candidate={candidate} job={job} most={1} />
    </section>
  );
}
