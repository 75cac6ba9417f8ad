/** Moving and rejecting people, and taking that back. A decision holds only if they are still where she saw them. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { UNDONE } from "../../../domain/pipeline/stages.ts";
import { go, whileHere } from "../../address.ts";
import { nameOf } from "../../blind.ts";
import { Caution, Field } from "../../components/layout.tsx";
import { call, CallError, can, change } from "../../connection.ts";
import { useLoaded } from "../../loading.ts";
import { ask, attempt, tell } from "../../notices.tsx";
import { remembered } from "../../remembered.ts";
import type { Candidate, Job, JobStage, Question } from "../../tools.ts";
import { people, sentence, stillBooked } from "../../wording.ts";

/** Someone as she saw them when she decided. Without a stage they have not applied to this job. */
export interface Seen {
  candidateId: string;
  name?: string;
  knownAs?: string;
  stage?: string;
}

interface Decision {
  to: string;
  from: Pick<Seen, "candidateId" | "stage">[];
  /** The view in which she decided, to which an undo returns. */
  href: string;
}

export const KINDS: JobStage["kind"][] = ["new", "screening", "interview", "offer", "hired", "rejected", "withdrawn"];
const REASONS = ["Not enough relevant experience", "Others are a closer match", "Location or availability"];
const MOST_UNDONE = 50;

export const stagesOf = (job: Job): JobStage[] => job.stages ?? KINDS.map((kind) => ({ name: kind, kind }));
/** The name of the stage that an application is at. The app's links and decisions go by names. */
export const stageName = ({ stage, stageName }: { stage: string; stageName?: string }): string => stageName ?? stage;
export function stageIn(job: Job | undefined, { applications }: Candidate): string | undefined {
  const application = applications.find(({ jobId }) => jobId === job?.id);
  return application && stageName(application);
}
export const kindOf = (job: Job, stage?: string) => stagesOf(job).find(({ name }) => name === stage)?.kind;
export const forwardStages = (job: Job): JobStage[] =>
  stagesOf(job).filter(({ kind }) => kind !== "rejected" && kind !== "withdrawn");

/** Where "advance" takes someone. A past applicant, or one who was out, starts at the beginning. */
export function nextStage(job: Job, stage?: string): string | undefined {
  const forward = forwardStages(job);
  return forward[forward.findIndex(({ name }) => name === stage) + 1]?.name;
}

const decisionsOn = (job: Job) => remembered<Decision[]>(`decisions.${job.id}`);
export const canUndo = (job: Job): boolean => can("move_candidates") && Boolean(decisionsOn(job)[0]?.length);
const named = (seen: Seen[]): string => seen.length === 1 ? nameOf(seen[0]!) : people(seen.length);

function record(job: Job, { seen, to, words }: { seen: Seen[]; to: string; words: string }): void {
  const [earlier = [], set] = decisionsOn(job);
  const from = seen.filter(({ stage }) => stage).map(({ candidateId, stage }) => ({ candidateId, stage }));
  if (from.length === 0) return tell(words);
  set([...earlier.slice(1 - MOST_UNDONE), { to, from, href: location.hash }]);
  tell(words, can("move_candidates") ? { label: "Undo", run: () => undo(job) } : undefined);
}

/** Where this page last put each person, by which its own changes are told from others'. */
const ownMoves = new Map<string, string>();

/** Tells her when the person before her is moved by someone else, so that no habit of hers reverses that. */
export function useOvertakenNotice(job: Job, seen: Seen): void {
  const last = useRef(seen), { candidateId, stage } = seen;
  useEffect(() => {
    const isMoved = last.current.candidateId === candidateId && last.current.stage !== stage;
    const isOwn = [stage, kindOf(job, stage)].includes(ownMoves.get(candidateId) ?? "");
    if (isMoved && stage && !isOwn) tell(`Someone else has just moved ${nameOf(seen)} to ${sentence(stage)}.`);
    last.current = seen;
  }, [candidateId, stage]);
}

async function moveFrom(job: Job, { seen, stage, note }: { seen: Seen[]; stage: string; note?: string }) {
  for (const { candidateId } of seen) ownMoves.set(candidateId, stage);
  const ifStages = Object.fromEntries(seen.map(({ candidateId, stage = "" }) => [candidateId, stage]));
  return await change("move_candidates", { jobId: job.id, candidateIds: Object.keys(ifStages), ifStages, stage, note });
}

export const move = (job: Job, seen: Seen[], stage: string): Promise<boolean> =>
  attempt(async () => {
    const result = await moveFrom(job, { seen, stage });
    record(job, { seen, to: stage, words: `${named(seen)} moved to ${sentence(stage)}.${stillBooked(result)}` });
  });

/** The dialog that she has just confirmed named these people at these stages, so it is the tool's question. */
async function reject(
  job: Job,
  { seen, ...rejection }: { seen: Seen[]; reason: string; stage: string },
) {
  const args = { jobId: job.id, candidateIds: seen.map(({ candidateId }) => candidateId), ...rejection };
  const { preview, confirmationHandle } = await change("reject_candidate", args) as unknown as Question<
    { candidates: (Seen & { stage: string; stageName?: string })[] }
  >;
  const moved = preview.candidates.filter((now) =>
    !seen.some(({ candidateId, stage }) => candidateId === now.candidateId && stage === stageName(now))
  );
  if (moved.length > 0) {
    throw new CallError(
      "STAGE_CHANGED",
      `Someone else has just moved ${named(moved)}. Nobody was rejected: look again.`,
    );
  }
  for (const { candidateId } of seen) ownMoves.set(candidateId, "rejected");
  return await change("reject_candidate", { ...args, confirmationHandle });
}

export const undo = (job: Job): Promise<boolean> =>
  attempt(async () => {
    const [decisions = [], set] = decisionsOn(job), last = decisions.at(-1);
    if (!last) return tell("There is nothing to undo.");
    set(decisions.slice(0, -1));
    const goBack = whileHere(go);
    try {
      for (const [stage, group] of Map.groupBy(last.from, ({ stage }) => stage!)) {
        const seen = group.map(({ candidateId }) => ({ candidateId, stage: last.to })), note: typeof UNDONE = "Undone";
        await (kindOf(job, stage) === "rejected"
          ? reject(job, { seen, reason: note, stage })
          : moveFrom(job, { seen, stage, note }));
      }
    } catch (error) {
      // One that a colleague has overtaken can never be undone, and must not block those before it.
      if ((error as CallError).code !== "STAGE_CHANGED") set(decisions);
      throw error;
    }
    goBack(last.href);
    tell("The decision is undone.");
  });

const rejectedStages = (job: Job): JobStage[] => stagesOf(job).filter(({ kind }) => kind === "rejected");

/** What she chose in `Reasons`. */
export const rejectionIn = (job: Job, values: FormData) => ({
  reason: String(values.get("reason")),
  stage: String(values.get("stage") ?? rejectedStages(job)[0]!.name),
});

/** What `reject_candidate` says of those whom it would reject. */
export type Rejected = { count: number; unopened: number; lookedUp: number };

export const Unopened = ({ unopened, lookedUp }: Rejected) =>
  unopened + lookedUp > 0 ? <Caution>No person has opened {unopened + lookedUp} of these resumes.</Caution> : null;

function UnopenedAmong({ job, seen }: { job: Job; seen: Seen[] }) {
  const args = { jobId: job.id, candidateIds: seen.map(({ candidateId }) => candidateId) };
  const { data } = useLoaded(args, () => call("reject_candidate", args), { live: false });
  return data ? <Unopened {...(data as unknown as Question<Rejected>).preview} /> : null;
}

export function Reasons({ job, lacks = [] }: { job: Job; lacks?: string[] }) {
  const [own, setOwn] = useState(""), suggested = [...lacks, ...REASONS], stages = rejectedStages(job);
  return (
    <>
      <fieldset class="choices">
        <legend>Reason</legend>
        {suggested.map((reason, i) => (
          <label key={reason}>
            <input type="radio" name="reason" value={reason} defaultChecked={i === 0} disabled={own !== ""} /> {reason}
          </label>
        ))}
      </fieldset>
      <Field label="Or in your own words">
        <input
          name="reason"
          maxLength={2000}
          value={own}
          onInput={(event) => setOwn(event.currentTarget.value.trimStart())}
        />
      </Field>
      {stages.length > 1 && (
        <Field label="Stage">
          <select name="stage">{stages.map(({ name }) => <option key={name}>{name}</option>)}</select>
        </Field>
      )}
    </>
  );
}

/** `missing` are the must-haves that were found in none of their resumes. */
export function askToReject(job: Job, seen: Seen[], { missing, onDone }: { missing: string[]; onDone(): void }): void {
  const lacks = missing.length > 0 ? [`Resume does not show: ${missing.slice(0, 3).join(", ")}`] : [];
  ask({
    title: `Reject ${named(seen)}?`,
    action: "Reject",
    isDestructive: true,
    body: (
      <>
        {seen.length > 1 && <p class="names">{seen.map(nameOf).join(", ")}</p>}
        {seen.length > 1 && <UnopenedAmong job={job} seen={seen} />}
        <Reasons job={job} lacks={lacks} />
        <p class="soft">Nobody is written to, and you can undo this.</p>
      </>
    ),
    async onSubmit(values) {
      const rejection = rejectionIn(job, values);
      const result = await reject(job, { seen, ...rejection });
      record(job, { seen, to: rejection.stage, words: `${named(seen)} rejected.${stillBooked(result)}` });
      onDone();
    },
  });
}
