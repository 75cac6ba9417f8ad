import { z } from "zod";
import type { Span } from "../../domain/document.ts";
import { defineTool } from "../shared/app.ts";
import { clipped, invalid } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { currentRules } from "../shared/rules.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";

const spans = z.array(z.object({ start: shape.number, end: shape.number }));

/** More than any real text has of one skill, and few enough that one skill always fits in a page. */
const MOST_MENTIONS = 500;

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
      kind: shape.text,
      mentions: spans,
      inJobTitles: spans.optional().describe('Where it is only part of a job title, as Java is in "Java Developer".'),
    })),
    unrecognisedNames: shape.texts,
  }),
  overflows: ["skills", "unrecognisedNames"],
  async run({ text, names }, { app }) {
    if (text === undefined && names === undefined) throw invalid("Give text to find skills in, or names to look up.");
    const { taxonomy } = await currentRules(app);
    const named = (names ?? []).flatMap((name) => taxonomy.skill(name) ?? []);
    const outsideTitles = new Set(taxonomy.mentions(text ?? "", { jobTitles: false }).map(({ start }) => start));
    const mentioned = Map.groupBy(taxonomy.mentions(text ?? ""), ({ skill }) => skill);
    const spansOf = (mentions: readonly Span[]) =>
      mentions.slice(0, MOST_MENTIONS).map(({ start, end }) => ({ start, end }));
    return {
      skills: [...new Set([...named, ...mentioned.keys()])].map((skill) => {
        const { id, displayName, category, kind } = skill;
        const { mentions = [], inTitles } = Object.groupBy(
          mentioned.get(skill) ?? [],
          ({ start }) => outsideTitles.has(start) ? "mentions" : "inTitles",
        );
        return {
          id,
          displayName,
          category,
          kind,
          mentions: spansOf(mentions),
          inJobTitles: inTitles && spansOf(inTitles),
        };
      }),
      unrecognisedNames: (names ?? []).filter((name) => !taxonomy.skill(name)).map((name) => clipped(name, 200)),
    };
  },
});
