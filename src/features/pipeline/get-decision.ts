import { z } from "zod";
import { explain } from "../../domain/pipeline/decision.ts";
import { withoutOthers } from "../../domain/pipeline/without-others.ts";
import { UNDONE } from "../../domain/pipeline/stages.ts";
import { applicationsOf, storedCandidate, theApplication } from "../candidates/mod.ts";
import { storedJob } from "../jobs/mod.ts";
import { defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { timeZone } from "./agenda.ts";
import { decisionShape, decisionsOn, flattened } from "./decisions.ts";

export const getDecision = defineTool({
  name: "get_decision",
  title: "Get the decision record",
  description: "Gives who decided what on one application, why, and the verdicts as they stood then. explanation " +
    "is for the candidate.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({ candidateId: field.id, jobId: field.id, timeZone }),
  output: z.object({ decisions: z.array(decisionShape), explanation: shape.text }),
  personal: true,
  untrusted: ["decisions", "explanation"],
  overflows: ["decisions", "explanation"],
  async run({ candidateId, jobId, timeZone }, { app: { database: { db } } }) {
    await storedJob(db, jobId);
    const { name } = await storedCandidate(db, candidateId);
    const { jobTitle, stage } = theApplication(await applicationsOf(db, [candidateId], jobId), {
      candidateId,
      what: "application to this job",
    });
    const decisions = await decisionsOn(db, candidateId, jobId);
    const others = await db.selectFrom("applications").innerJoin("candidates", "candidates.id", "candidate_id")
      .where("job_id", "=", jobId).where("candidate_id", "<>", candidateId).select("name").execute();
    const people = { own: name, others: others.flatMap(({ name }) => name ?? []) };
    // After a merge, the decision that stands may not be the last.
    const standing = stage === "new"
      ? undefined
      : decisions.findLast((each) => each.stage === stage && each.reason !== UNDONE);
    return {
      decisions: decisions.map(flattened),
      explanation: standing
        ? explain({ ...standing, jobTitle, timeZone }, (text) => withoutOthers(text, people))
        : `You applied for the job of ${jobTitle}. Your application is waiting for a decision.`,
    };
  },
});
