import { z } from "zod";
import { REQUIREMENT_STATUSES } from "../../domain/score/fit.ts";
import { candidateNotFound, storedCandidate } from "../candidates/mod.ts";
import { defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { rankingOf } from "./ranking.ts";

export const scoreCandidateFit = defineTool({
  name: "score_candidate_fit",
  title: "Explain a score",
  description: "Scores one person against one job from 0 to 100, with each component's reason and each requirement's " +
    "quoted evidence. Use it to explain or compare. What could not be judged is unknown, and lowers coverage.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({ candidateId: field.id, jobId: field.id }),
  output: z.object({
    candidateId: shape.text,
    jobId: shape.text,
    name: shape.maybeText,
    file: shape.text,
    total: shape.number,
    coverage: shape.number,
    components: z.array(z.object({
      name: shape.text,
      known: z.boolean(),
      rawScore: shape.number,
      weight: shape.number,
      weightedScore: shape.number,
      reason: shape.text,
      detail: shape.text,
      evidence: shape.maybeText,
    })),
    requirements: z.array(
      z.object({
        label: shape.text,
        importance: shape.importance,
        status: z.enum(REQUIREMENT_STATUSES),
        evidence: shape.text,
        detail: shape.maybeText,
        overriddenBy: shape.maybeText,
        readAs: z.enum(REQUIREMENT_STATUSES).optional(),
      }),
    ),
    warnings: shape.warnings,
    versions: shape.text,
  }),
  personal: true,
  untrusted: ["name", "file", "components[].evidence", "requirements[].evidence"],
  overflows: ["requirements"],
  async run({ candidateId, jobId }, { app }) {
    const scoring = await rankingOf(app).scoring(jobId);
    await storedCandidate(app.database.db, candidateId);
    const scored = (await rankingOf(app).score([candidateId], scoring)).get(candidateId);
    if (!scored) throw candidateNotFound([candidateId]);
    const { profile: { name }, warnings } = scored.resume.reading;
    return {
      candidateId,
      jobId,
      name,
      file: scored.resume.file,
      ...scored.fit,
      warnings,
      versions: scoring.rules.versions,
    };
  },
});
