/** A job's own stages. Each is of one of the seven kinds, which is all that rules and reports go by. */
import { fold } from "../text/fold.ts";
import { type Stage, STAGES } from "./stages.ts";

export interface JobStage {
  /** No two stages of a job have the same. */
  name: string;
  kind: Stage;
}

/** As a recruiter lists it. `was` is its name so far. */
export type ListedStage = JobStage & { was?: string };

export const USUAL_STAGES: readonly JobStage[] = STAGES.map((kind) => ({ name: kind, kind }));

/** Every application begins in the first of these, and ends in one of the others. */
const IN_EVERY_JOB: readonly Stage[] = ["new", "hired", "withdrawn", "rejected"];

export class StageError extends Error {}

const keyOf = (name: string): string => fold(name).replace(/[\s_-]+/g, " ").trim();
const kindNamed = (words: string): Stage | undefined => STAGES.find((kind) => kind === keyOf(words));

export const stageNamed = (stages: readonly JobStage[], words: string): JobStage | undefined =>
  stages.find(({ name }) => keyOf(name) === keyOf(words));

/**
 * The stages that a word stands for: one by its name, or all of a kind. Undefined if it is neither. Where a job has
 * "Interview" and "Second interview", `Interview` is the first and `interview` is both.
 */
export function stagesCalled(stages: readonly JobStage[], words: string): JobStage[] | undefined {
  const [named, kind] = [stageNamed(stages, words), kindNamed(words)];
  if (named && words !== kind) return [named];
  return kind && stages.filter((stage) => stage.kind === kind);
}

/** With a plain stage, in its usual place, for each of these kinds that has none. */
export function withKinds(stages: readonly JobStage[], kinds: Iterable<Stage>): JobStage[] {
  const all = [...stages];
  for (const kind of kinds) {
    if (all.some((stage) => stage.kind === kind)) continue;
    const before = all.findLastIndex((stage) => STAGES.indexOf(stage.kind) < STAGES.indexOf(kind));
    all.splice(before + 1, 0, { name: kind, kind });
  }
  return all;
}

/**
 * A job's stages from those that a recruiter lists. No list at all brings back the usual seven.
 *
 * @param occupied The stages that people are at.
 * @throws {StageError} for a name that could mean two things, or a change that would decide on someone.
 */
export function arrangedStages(listed: readonly ListedStage[], occupied: readonly JobStage[]): JobStage[] {
  if (listed.length === 0) return [...USUAL_STAGES];
  for (const stage of listed) {
    const name = JSON.stringify(stage.name);
    if (stageNamed(listed, stage.name) !== stage) throw new StageError(`Two stages are called ${name}.`);
    if ((kindNamed(stage.name) ?? stage.kind) !== stage.kind) {
      throw new StageError(`${name} is the name of a kind, so it cannot be a stage of the kind ${stage.kind}.`);
    }
    if ((stageNamed(occupied, stage.was ?? stage.name)?.kind ?? stage.kind) !== stage.kind) {
      throw new StageError(`People are at ${name}. Move them before you change its kind.`);
    }
  }
  const distinct = listed.map(({ name, kind }) => {
    const wouldMeanAll = name === kind && listed.filter((other) => other.kind === kind).length > 1;
    return { name: wouldMeanAll ? name[0]!.toUpperCase() + name.slice(1) : name, kind };
  });
  return withKinds(distinct, [...IN_EVERY_JOB, ...occupied.map(({ kind }) => kind)]);
}

/**
 * Where the people of a stage are once the list has changed, which is always a stage of the same kind. Where no `was`
 * says otherwise, a new name in the place of an old one is a renaming.
 * The people of a removed stage go to the one before it, or else the first.
 */
export function successorOf(
  stage: JobStage,
  lists: { before: readonly JobStage[]; after: readonly JobStage[]; listed: readonly ListedStage[] },
): JobStage {
  const ofKind = (stages: readonly JobStage[]) => stages.filter(({ kind }) => kind === stage.kind);
  const [before, after] = [ofKind(lists.before), ofKind(lists.after)];
  const renamed = new Map(lists.listed.flatMap(({ name, was }) => was ? [[keyOf(was), name]] : []));
  let at = -1;
  for (const { name } of before) {
    const [kept, next] = [stageNamed(after, renamed.get(keyOf(name)) ?? name), after[at + 1]];
    if (kept) at = after.indexOf(kept);
    else if (next && renamed.size === 0 && !stageNamed(before, next.name)) at++;
    if (name === stage.name) break;
  }
  return after[Math.max(at, 0)]!;
}
