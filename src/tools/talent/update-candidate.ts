import { z } from "zod";
import { DEGREES } from "../../domain/resume/profile.ts";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { mayReadCandidates, SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

const optionalLine = field.line.optional();
const month = z.string().regex(/^(\d{4}(-(0[1-9]|1[0-2]))?|present)$/, "must be YYYY-MM, YYYY or present").optional();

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
  async run(args, { app, call }) {
    // A hold is all that stands between a record and its erasure.
    if (args.legalHold === false) call.require(SCOPES.erase);
    await app.candidates.update(args, call);
    return mayReadCandidates(call.caller)
      ? app.candidates.get({ candidateId: args.candidateId }, call)
      : { candidate: { id: args.candidateId } };
  },
});
