import { z } from "zod";
import type { AdvertCorrections } from "../../domain/advert/advert.ts";
import { DEGREES } from "../../domain/resume/profile.ts";
import { COMPONENT_NAMES } from "../../domain/score/fit.ts";
import { SENIORITIES } from "../../domain/titles/role-family.ts";
import * as field from "../shared/fields.ts";
import { onlyGiven } from "./revise.ts";

/** What a person can say about a job in place of what was read. */
export const corrections = z.object({
  title: field.filledLine.optional(),
  requiredSkills: z.array(field.line).max(100).optional().describe(
    'Replaces the list. Names, "A or B", or any phrase.',
  ),
  preferredSkills: z.array(field.line).max(100).optional(),
  removeRequirements: z.array(field.line).max(100).optional().describe("Labels to drop."),
  weights: z.record(field.line, z.number().min(0).max(1000)).optional()
    .describe(`Relative, by a requirement's label or a component: ${COMPONENT_NAMES.join(", ")}.`),
  minYears: z.number().min(0).max(60).optional(),
  seniority: z.enum([...SENIORITIES, "none"]).optional(),
  degree: z.enum([...DEGREES, "none"]).optional(),
  location: field.line.optional(),
  countryCode: field.countryCode.optional(),
  arrangement: field.arrangement.optional(),
  penaliseOverqualified: z.boolean().optional(),
  flagAnswers: z.array(z.object({ question: field.filledLine, answer: field.filledLine })).max(20).optional()
    .describe('Form answers to point out in the ranking, such as "Right to work" and "No". Replaces the list.'),
});

export function correctionsIn({ seniority, degree, ...fields }: z.output<typeof corrections>): AdvertCorrections {
  return onlyGiven({
    ...fields,
    seniority: seniority === "none" ? "" : seniority,
    degree: degree === "none" ? "" : degree,
  });
}
