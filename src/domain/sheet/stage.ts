import { OFFER_DECLINED, OFFER_RESCINDED, STAGE_WORDS } from "../../vocabulary/columns.ts";
import { type JobStage, stageNamed } from "../pipeline/job-stages.ts";
import { OPEN_STAGES, type Stage } from "../pipeline/stages.ts";
import type { FilledCell } from "./columns.ts";
import { hasAny, yesOrNo } from "./words.ts";

/** Where a row says that someone stands. */
export interface RowStage {
  /** Absent where the row has no words for it, or none that are known. */
  stage?: Stage;
  /** For someone who is out: how far they had come. */
  reached?: Stage;
  /** The cells of the stage and status columns, as they were written. */
  stageWords: string[];
  /** The archive reason, as it was written. */
  reason?: string;
}

/** Where a row's cells disagree, the first of these counts. */
const PRECEDENCE: readonly Stage[] = ["withdrawn", "rejected", "hired", "offer", "interview", "screening", "new"];

const LONGEST_WORDS = 200;

function stageIn(words: string): Stage | undefined {
  return STAGE_WORDS.find(([, list]) => hasAny(words, list))?.[0];
}

/** Employers invent their own archive reasons, and all but a hire mean that the person is out. */
function outcomeOf(reason: string): Stage {
  const stage = stageIn(reason);
  return stage === "hired" || stage === "withdrawn" ? stage : "rejected";
}

export function stageOf(cells: readonly FilledCell[]): RowStage {
  const said = (field: FilledCell["field"]) => cells.filter((cell) => cell.field === field);
  const stageWords = said("stage").map(({ value }) => value);
  const reasons = said("archiveReason").filter(({ value }) => yesOrNo(value) !== "no");
  // Lever has a reason for the person and one for this posting.
  const reason = (reasons.find(({ heading }) => hasAny(heading, "posting")) ?? reasons[0])?.value;
  const marks = said("archived").filter(({ value }) => yesOrNo(value) !== "no").map(({ heading }) => heading);

  const stages = [...stageWords, ...marks].map((words, at) =>
    at < stageWords.length ? stageIn(words) : outcomeOf(words)
  );
  const outcome = reason === undefined ? undefined : outcomeOf(reason);
  // A hire is archived too, so that word alone does not undo one.
  const isHired = (outcome ? outcome === "hired" : stages.includes("hired")) &&
    [...stageWords, ...marks].every((words, at) => !isOut(stages[at]) || hasAny(words, "archived; archive"));
  const stage = isHired ? "hired" : PRECEDENCE.find((stage) => stage === outcome || stages.includes(stage));

  const hadOffer = [...stageWords, reason ?? ""].some((words) => hasAny(words, `${OFFER_DECLINED};${OFFER_RESCINDED}`));
  const reached = hadOffer ? "offer" : OPEN_STAGES.findLast((stage) => stages.includes(stage));
  return { stage, reached: isOut(stage) && reached !== "new" ? reached : undefined, stageWords, reason };
}

/**
 * A row's place among a job's stages. A cell that is one of the job's names decides, unless another says that they are
 * out or hired: it is then how far they had come.
 */
export function placeAmong(stages: readonly JobStage[], row: RowStage): { stage?: JobStage; reached?: JobStage } {
  const named = row.stageWords.flatMap((words) => stageNamed(stages, words) ?? []);
  const ofKind = (kind?: Stage) =>
    kind && ([...named, ...stages].find((each) => each.kind === kind) ?? { name: kind, kind });
  if (named.every(({ name, kind }) => stageIn(name) === kind)) {
    return { stage: ofKind(row.stage), reached: ofKind(row.reached) };
  }
  // The words in a job's own name say nothing: "Hiring manager" and "Not reached yet" are steps on the way.
  const others = row.stageWords.filter((words) => !stageNamed(stages, words)).map(stageIn);
  const isArchived = row.stage && !row.stageWords.some((words) => stageIn(words) === row.stage);
  const said = [...others, row.reason !== undefined || isArchived ? row.stage : undefined];
  const ending = said.find((kind) => kind === "hired" || isOut(kind));
  const furthest = stages.findLast((each) => named.includes(each) && OPEN_STAGES.includes(each.kind));
  const stage = named.find((each) => !OPEN_STAGES.includes(each.kind)) ?? ofKind(ending) ?? furthest;
  return { stage, reached: isOut(stage?.kind) && furthest?.kind !== "new" ? furthest : undefined };
}

export const FROM_A_SHEET = "As the imported sheet had it";

/** For the application's history, where the sheet's own words outlast the import. */
export function stageNote({ stage, stageWords, reason }: RowStage): string | undefined {
  const words = [...stageWords, reason ?? []].flat().map((cell) => `"${cell.slice(0, LONGEST_WORDS)}"`).join(", ");
  return words ? `${FROM_A_SHEET}: ${words}.` : stage && `${FROM_A_SHEET}.`;
}

const isOut = (stage?: Stage): boolean => stage === "rejected" || stage === "withdrawn";
