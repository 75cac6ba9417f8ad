import { z } from "zod";
import { standingOf } from "../../domain/pipeline/stages.ts";
import type { Question } from "../../toolkit/tool.ts";
import { defineTool } from "../shared/app.ts";
import { invalid } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { currentRules } from "../shared/rules.ts";
import { mayReadCandidates, SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";
import { requireWholeView } from "../shared/teams.ts";
import { applicationsOf, stageNameOf } from "./applications.ts";
import { type Candidate, changeCandidate, combinedCorrections, storedCandidates } from "./candidates.ts";
import { describeCandidate } from "./describe.ts";
import { noteMerge } from "./merges.ts";
import { moveRecords } from "./move-records.ts";
import { type Asking, inQuestion, naming, stageInQuestion } from "./naming.ts";
import { profilesOf } from "./profiles.ts";

interface MergeRequest {
  keepId: string;
  mergeId: string;
}

async function pair(db: Db, { keepId, mergeId }: MergeRequest): Promise<{ keep: Candidate; merge: Candidate }> {
  if (keepId === mergeId) throw invalid("keepId and mergeId name the same candidate. Nothing was changed.");
  const [keep, merge] = await storedCandidates(db, [keepId, mergeId]);
  await requireWholeView(db, [keepId, mergeId]);
  return { keep: keep!, merge: merge! };
}

async function question(request: MergeRequest, { db, caller }: Asking): Promise<Question> {
  const { keep, merge } = await pair(db, request);
  const applications = await applicationsOf(db, [keep.id, merge.id]);
  const settled = [...Map.groupBy(applications, ({ jobId }) => jobId).values()]
    .filter(([a, b]) => b && stageNameOf(a!) !== stageNameOf(b)).map((both) => standingOf(both))
    .map((one) =>
      `\n- Their two applications for ${inQuestion(one.jobTitle, 120)} will be at ${stageInQuestion(one)}.`
    );
  const { whoIs, nameOf } = await naming([keep, merge], { db, caller });
  return {
    message: `Merge ${whoIs(merge.id)} into ${whoIs(keep.id)}? They become one person, with both histories and ` +
      `all resumes. A split can part them again.${settled.join("")}`,
    preview: { keep: { id: keep.id, name: nameOf(keep.id) }, merge: { id: merge.id, name: nameOf(merge.id) } },
    binding: [
      [keep, merge].map(({ id, name, documentId }) => [id, name, documentId]),
      applications.map(({ candidateId, jobId, stage }) => `${candidateId} ${jobId} ${stage}`).sort(),
      settled,
    ],
  };
}

export const mergeCandidates = defineTool({
  name: "merge_candidates",
  title: "Merge duplicates",
  description: "Makes two records of one person into one, once the user has confirmed. It keeps both histories, all " +
    "resumes and any legal hold; keepId's resume is scored unless the other's career reaches later. " +
    "split_candidate with all resumes of one undoes it.",
  toolset: "talent",
  scope: SCOPES.writeCandidates,
  effect: "destructive",
  input: z.object({ keepId: field.id, mergeId: field.id }),
  output: z.object({ outcome: z.literal("merged"), candidate: shape.candidate.partial().required({ id: true }) }),
  untrusted: [...shape.CANDIDATE_UNTRUSTED, "preview", "message"],
  overflows: shape.CANDIDATE_LISTS,
  confirm: { ask: question },
  async run(request, { app, call }) {
    const rules = await currentRules(app);
    await call.write(async (db) => {
      const { keep, merge } = await pair(db, request);
      await noteMerge(db, request);
      await moveRecords(db, { keep, merge });
      await changeCandidate(db, {
        id: keep.id,
        corrections: combinedCorrections(merge.corrections, keep.corrections),
        legalHold: keep.legalHold || merge.legalHold,
      });
      await profilesOf(app).rebuild(db, { ids: [keep.id], rules });
    });
    const { candidate } = mayReadCandidates(call.caller)
      ? await describeCandidate(app, request.keepId)
      : { candidate: { id: request.keepId } };
    return { outcome: "merged" as const, candidate };
  },
});
