import { z } from "zod";
import type { Corrections } from "../../domain/resume/corrections.ts";
import { DEGREES, type Role } from "../../domain/resume/profile.ts";
import type { Taxonomy } from "../../domain/taxonomy.ts";
import { storedJob } from "../jobs/mod.ts";
import { defineTool } from "../shared/app.ts";
import { invalid } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { currentRules, skillIdsFor } from "../shared/rules.ts";
import { mayReadCandidates, SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";
import { addNotes, addTags, removeTags } from "./annotations.ts";
import { applicationsOf, markTold, theApplication } from "./applications.ts";
import { changeCandidate, combinedCorrections, storedCandidate } from "./candidates.ts";
import { describeCandidate } from "./describe.ts";
import { profilesOf } from "./profiles.ts";

const optionalLine = field.line.optional();
const month = z.string().regex(/^(\d{4}(-(0[1-9]|1[0-2]))?|present)$/, "must be YYYY-MM, YYYY or present").optional();

const withSkillIds = ({ addSkills, removeSkills, ...rest }: Corrections, taxonomy: Taxonomy): Corrections => ({
  ...rest,
  ...addSkills && { addSkills: skillIdsFor(addSkills, taxonomy) },
  ...removeSkills && { removeSkills: skillIdsFor(removeSkills, taxonomy) },
});

// A bare year is compared with the other date's year, and "present" sorts after every date.
const endsBeforeItStarts = ({ start = "", end = "present" }: Role): boolean =>
  start === "present" || start.slice(0, end.length) > end;

async function setTold(db: Db, { candidateId, jobId, told }: { candidateId: string; jobId?: string; told: boolean }) {
  const what = jobId ? "application to this job" : "application";
  await markTold(db, {
    ...theApplication(await applicationsOf(db, [candidateId], jobId), { candidateId, what }),
    told,
  });
}

export const updateCandidate = defineTool({
  name: "update_candidate",
  title: "Update a candidate",
  description: "Corrects what was misread, adds tags or a note, records that a person was told of a decision, or " +
    "sets a legal hold. Corrections outlast later imports. A list replaces the list; an empty string clears a " +
    "field.",
  toolset: "talent",
  scope: SCOPES.writeCandidates,
  effect: "write",
  input: z.object({
    candidateId: field.id,
    name: field.line.optional(),
    email: field.line.optional(),
    phone: field.line.optional(),
    location: field.line.optional(),
    links: z.array(z.string().max(500)).max(20).optional(),
    roles: z.array(z.object({ title: optionalLine, employer: optionalLine, start: month, end: month })).max(50)
      .optional(),
    experienceMonths: z.int().min(0).max(900).optional(),
    education: z.array(z.object({ degree: optionalLine, level: z.enum(DEGREES).optional(), institution: optionalLine }))
      .max(20).optional(),
    certifications: z.array(field.line).max(50).optional(),
    languages: z.array(field.line).max(20).optional(),
    addSkills: z.array(field.line).max(100).optional(),
    removeSkills: z.array(field.line).max(100).optional(),
    tags: z.array(field.line).max(50).optional().describe("Tags to add."),
    removeTags: z.array(field.line).max(50).optional(),
    note: field.paragraph.optional(),
    jobId: field.id.optional().describe("The job that the note, or told, is about."),
    told: z.boolean().optional().describe("They have been told of their present stage."),
    legalHold: z.boolean().optional().describe("Blocks erasure. Lifting it needs the erase scope."),
  }),
  output: z.object({ candidate: shape.changedCandidate }),
  untrusted: shape.CANDIDATE_UNTRUSTED,
  overflows: shape.CANDIDATE_LISTS,
  async run(change, { app, call }) {
    // A hold is all that stands between a record and its erasure.
    if (change.legalHold === false) call.require(SCOPES.erase);
    const { candidateId: id, tags, removeTags: untags, note, jobId, told, legalHold, ...fields } = change;
    const corrections = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
    const isCorrected = Object.keys(corrections).length > 0;
    if (!isCorrected && [tags, untags, note, told, legalHold].every((value) => value === undefined)) {
      throw invalid("Nothing to change was given: a correction, tags, a note, told or legalHold.");
    }

    const backwards = fields.roles?.findIndex(endsBeforeItStarts) ?? -1;
    if (backwards >= 0) {
      throw invalid(`roles[${backwards}] needs a start that is a date, and not after its end. Nothing was changed.`);
    }

    const rules = await currentRules(app);
    await call.write(async (db) => {
      const candidate = await storedCandidate(db, id);
      if (jobId) await storedJob(db, jobId);
      await changeCandidate(db, {
        id,
        legalHold,
        corrections: combinedCorrections(candidate.corrections, withSkillIds(corrections, rules.taxonomy)),
      });
      if (isCorrected) await profilesOf(app).rebuild(db, { ids: [id], rules });
      await addTags(db, [{ candidateId: id, tags: tags ?? [] }]);
      await removeTags(db, id, untags ?? []);
      if (note) {
        await addNotes(db, [{
          candidateId: id,
          jobId,
          text: note,
          author: call.caller.id,
          at: new Date().toISOString(),
        }]);
      }
      if (told !== undefined) await setTold(db, { candidateId: id, jobId, told });
    });
    return { candidate: mayReadCandidates(call.caller) ? (await describeCandidate(app, id)).candidate : { id } };
  },
});
