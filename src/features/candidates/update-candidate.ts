import { z } from "zod";
import type { Corrections } from "../../domain/resume/corrections.ts";
import { DEGREES, type Role } from "../../domain/resume/profile.ts";
import { REQUIREMENT_STATUSES } from "../../domain/score/fit.ts";
import type { Taxonomy } from "../../domain/taxonomy.ts";
import { currentJob, onlyGiven, storedJob } from "../jobs/mod.ts";
import { defineTool } from "../shared/app.ts";
import { invalid } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { currentRules, skillIdsFor } from "../shared/rules.ts";
import { mayReadCandidates, SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";
import { addNotes, addTags, removeTags } from "./annotations.ts";
import { type Application, applicationsOf, markTold, setSource, theApplication } from "./applications.ts";
import { changeCandidate, combinedCorrections, storedCandidate, storedCandidates } from "./candidates.ts";
import { describeCandidate } from "./describe.ts";
import { profilesOf } from "./profiles.ts";
import { checkLabels, putRuling } from "./rulings.ts";

const optionalLine = field.line.optional();
const MONTH = /^(\d{4}(-(0[1-9]|1[0-2]))?|present)$/;
// As a `regex`, the pattern would stand in the catalog once for each date.
const month = z.string().refine((text) => MONTH.test(text), "must be YYYY-MM, YYYY or present").optional();

const withSkillIds = ({ addSkills, removeSkills, ...rest }: Corrections, taxonomy: Taxonomy): Corrections => ({
  ...rest,
  ...addSkills && { addSkills: skillIdsFor(addSkills, taxonomy) },
  ...removeSkills && { removeSkills: skillIdsFor(removeSkills, taxonomy) },
});

// A bare year is compared with the other date's year, and "present" sorts after every date.
const endsBeforeItStarts = ({ start = "", end = "present" }: Role): boolean =>
  start === "present" || start.slice(0, end.length) > end;

function applicationMeant(
  db: Db,
  { candidateId, jobId }: { candidateId: string; jobId?: string },
): Promise<Application> {
  const what = jobId ? "application to this job" : "application";
  return applicationsOf(db, [candidateId], jobId).then((own) => theApplication(own, { candidateId, what }));
}

/** The fields of a candidate that an argument changes, where they have another name. */
const CHANGES: Readonly<Record<string, readonly string[]>> = {
  roles: ["roles", "experienceMonths"],
  addSkills: ["skills"],
  removeSkills: ["skills"],
  removeTags: ["tags"],
  note: ["notes"],
  told: ["applications"],
  source: ["applications"],
};

export const updateCandidate = defineTool({
  name: "update_candidate",
  title: "Update a candidate",
  description:
    "Corrects what was misread, overrules a verdict, adds tags or a note, records that a person was told of a decision, or " +
    "sets a legal hold. Corrections outlast later imports. A list replaces the list; an empty string clears a " +
    "field.",
  toolset: "talent",
  scope: SCOPES.writeCandidates,
  effect: "write",
  input: z.object({
    candidateId: field.id.optional(),
    candidateIds: z.array(field.id).min(1).max(1000).optional().describe("With told alone: several people."),
    batchId: field.id.optional().describe("With told alone: the user has sent these drafts."),
    name: field.line.optional(),
    email: field.line.optional(),
    phone: field.line.optional(),
    location: field.line.optional(),
    links: z.array(z.string().max(500)).max(20).optional(),
    roles: z.array(z.object({ title: optionalLine, employer: optionalLine, start: month, end: month })).max(50)
      .optional().describe("Dates: 2021-03, 2021 or present."),
    experienceMonths: z.int().min(0).max(900).optional(),
    education: z.array(
      z.object({
        degree: optionalLine,
        level: z.enum(DEGREES).optional(),
        institution: optionalLine,
        start: month,
        end: month,
      }),
    ).max(20).optional(),
    certifications: z.array(field.line).max(50).optional(),
    languages: z.array(field.line).max(20).optional(),
    addSkills: z.array(field.line).max(100).optional(),
    removeSkills: z.array(field.line).max(100).optional(),
    tags: z.array(field.line).max(50).optional().describe("Tags to add."),
    removeTags: z.array(field.line).max(50).optional(),
    note: field.paragraph.optional(),
    jobId: field.id.optional().describe("The job that the note, verdicts, source or told is about."),
    verdicts: z.array(
      z.object({
        label: field.filledLine,
        status: z.enum([...REQUIREMENT_STATUSES, "as_read"]),
        note: field.paragraph.optional(),
      }),
    ).max(100).optional()
      .describe("The user's rulings on requirements. They outrank what was read."),
    source: field.filledLine.optional(),
    told: z.boolean().optional().describe("They have been told of their present stage."),
    legalHold: z.boolean().optional().describe("Blocks erasure. Lifting it needs the erase scope."),
  }),
  output: z.object({ candidate: shape.candidate.partial().required({ id: true }).optional(), told: shape.maybeNumber }),
  untrusted: shape.CANDIDATE_UNTRUSTED,
  overflows: shape.CANDIDATE_LISTS,
  async run({ candidateId: id, candidateIds, batchId, jobId, ...change }, { app, call }) {
    const { tags, removeTags: untags, note, told, legalHold, verdicts, source, ...fields } = change;
    const given = Object.keys(onlyGiven(change));
    if (given.length === 0) {
      throw invalid("Nothing to change was given: a correction, verdicts, tags, a note, source, told or legalHold.");
    }
    if (batchId) {
      if (!told || given.length > 1 || (id ?? candidateIds)) throw invalid("batchId goes with told: true alone.");
      return { told: (await call.invoke("settle_messages", { batchId, told })).settled as number };
    }
    if (id === undefined || candidateIds) {
      if (!candidateIds || id !== undefined || told === undefined || given.length > 1) {
        throw invalid("Give candidateId. candidateIds takes its place with told alone.");
      }
      return await call.write(async (db) => {
        const people = await storedCandidates(db, candidateIds);
        for (const { id } of people) {
          await markTold(db, { ...await applicationMeant(db, { candidateId: id, jobId }), told });
        }
        return { told: people.length };
      });
    }
    // A hold is all that stands between a record and its erasure.
    if (legalHold === false) call.require(SCOPES.erase);
    const backwards = fields.roles?.findIndex(endsBeforeItStarts) ?? -1;
    if (backwards >= 0) {
      throw invalid(`roles[${backwards}] needs a start that is a date, and not after its end. Nothing was changed.`);
    }

    const [rules, corrections, by] = [await currentRules(app), onlyGiven(fields), call.caller.id];
    const isCorrected = Object.keys(corrections).length > 0;
    await call.write(async (db) => {
      const earlier = (await storedCandidate(db, id)).corrections;
      if (jobId) await storedJob(db, jobId);
      await changeCandidate(db, {
        id,
        legalHold,
        corrections: combinedCorrections(earlier, withSkillIds(corrections, rules.taxonomy)),
      });
      if (isCorrected) await profilesOf(app).rebuild(db, { ids: [id], rules });
      await addTags(db, [{ candidateId: id, tags: tags ?? [] }]);
      await removeTags(db, id, untags ?? []);
      if (note) await addNotes(db, [{ candidateId: id, jobId, text: note, author: by, at: new Date().toISOString() }]);
      if ((told ?? verdicts ?? source) === undefined) return;

      const application = await applicationMeant(db, { candidateId: id, jobId });
      if (told !== undefined) await markTold(db, { ...application, told });
      if (source) await setSource(db, { ...application, source });
      const { advert } = currentJob(await storedJob(db, application.jobId), rules);
      checkLabels(verdicts?.filter(({ status }) => status !== "as_read").map(({ label }) => label) ?? [], advert);
      for (const verdict of verdicts ?? []) await putRuling(db, { ...application, ...verdict, by });
      return application.jobId;
    });
    if (!mayReadCandidates(call.caller)) return { candidate: { id } };
    // Only what changed: get_candidate gives the rest.
    const shown = ["name", ...isCorrected ? ["corrected"] : [], ...given.flatMap((name) => CHANGES[name] ?? name)];
    const { candidate } = await describeCandidate(app, id);
    return {
      candidate: { id, ...Object.fromEntries(Object.entries(candidate).filter(([name]) => shown.includes(name))) },
    };
  },
});
