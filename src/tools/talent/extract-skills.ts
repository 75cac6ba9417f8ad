import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

const spans = z.array(z.object({ start: shape.number, end: shape.number }));

export const extractSkills = defineTool({
  name: "extract_skills",
  title: "Extract skills",
  description: "Finds the skills, tools and licences that a text names, with their offsets, or looks names up. Use " +
    "it to get skill ids.",
  toolset: "talent",
  scope: SCOPES.readJobs,
  effect: "read",
  input: z.object({ text: z.string().max(1_000_000).optional(), names: z.array(field.line).max(1000).optional() }),
  output: z.object({
    skills: z.array(z.object({
      id: shape.text,
      displayName: shape.text,
      category: shape.text,
      mentions: spans,
      inJobTitles: spans.optional().describe('Where it is only part of a job title, as Java is in "Java Developer".'),
    })),
    unrecognisedNames: shape.texts,
  }),
  overflows: ["skills", "unrecognisedNames"],
  run: (args, { app }) => app.skills.extract(args),
});
