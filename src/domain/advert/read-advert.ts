import { DEGREES } from "../resume/profile.ts";
import type { Seniority } from "../titles/role-family.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { type Advert, type AdvertCorrections, type DegreeRequirement, IMPORTANCES } from "./advert.ts";
import { type Asks, asksOf } from "./asks.ts";
import { clausesOf } from "./clauses.ts";
import { corrected, correctedRequirements } from "./corrections.ts";
import { withWaysJoined } from "./either-way.ts";
import { levelOfYears, yearsOf } from "./experience.ts";
import { withoutIncludedLicences } from "./licence.ts";
import { linesOf } from "./lines.ts";
import { merged } from "./merge.ts";
import { notScoredOf } from "./not-scored.ts";
import { type Sentence, sentencesOf } from "./sections.ts";
import { employersOf, withoutStrays } from "./senses.ts";
import { withWorkOfSettings } from "./settings.ts";
import { askedByTitle } from "./title-asks.ts";
import { familiesOf, titleOf } from "./title.ts";
import { weighed } from "./weights.ts";
import { workplaceOf } from "./workplace.ts";

/**
 * What a job asks for, from its advert and a person's corrections. The text may be empty.
 *
 * @throws {AdvertError} When a correction cannot be applied.
 */
export function readAdvert(
  advert: string,
  { taxonomy, corrections = {} }: { taxonomy: Taxonomy; corrections?: AdvertCorrections },
): Advert {
  const all = sentencesOf(linesOf(advert, taxonomy)).filter(({ section }) => section !== "otherJob");
  const written = titleOf(all, taxonomy), title = corrections.title?.trim() || written;
  const sentences = all.filter(({ section, text }) => section !== "opening" || (text !== title && text !== written));
  const setting = { advert, title, employers: employersOf(sentences, taxonomy), taxonomy };

  const clauses = clausesOf(sentences.filter(({ text }) => !setting.employers.includes(text)), taxonomy);
  const asks = withWaysJoined(asksOf(clauses, setting), setting);
  const inText = withoutIncludedLicences(asks.flatMap(({ requirements }) => requirements), taxonomy);
  const { kept, surplus } = merged([
    ...askedByTitle(title, { inText, taxonomy }),
    ...withoutStrays(inText, { families: taxonomy.readTitle(title).families, taxonomy }),
  ], taxonomy);

  const read = kept.map((one) => withWorkOfSettings(one, taxonomy));
  const { requirements, refused } = correctedRequirements(read, { corrections, taxonomy });
  const families = familiesOf(title, { sentences, requirements, taxonomy }), degree = degreeOf(asks);
  const years = yearsOf(asks);
  const notScored = [...refused, ...notScoredOf(clauses, { asks, surplus, advert, taxonomy })];
  return corrected({
    title,
    ...families,
    requirements: weighed(requirements, { title, ...families, degree, taxonomy }),
    ...years,
    yearsAtLevel: levelOfYears(years.minYearsQuote, taxonomy),
    seniority: seniorityOf(title, { sentences, taxonomy }),
    degree,
    ...workplaceOf(all, title),
    ...notScored.length > 0 && { notScored },
  }, { corrections, taxonomy });
}

/** The lowest degree that is required; else the lowest that is preferred. */
function degreeOf(asks: Asks[]): Advert["degree"] {
  const order = ({ importance, level }: DegreeRequirement) =>
    IMPORTANCES.indexOf(importance) * DEGREES.length + DEGREES.indexOf(level);
  return asks.flatMap(({ degree }) => degree ?? []).sort((a, b) =>
    order(a) - order(b) || +!a.subjects - +!b.subjects
  )[0];
}

function seniorityOf(
  title: string,
  { sentences, taxonomy }: { sentences: Sentence[]; taxonomy: Taxonomy },
): Seniority | undefined {
  const stated = sentences.find(({ field }) => field === "level")?.text;
  return taxonomy.readTitle(title).seniority ?? (stated ? taxonomy.readTitle(stated).seniority : undefined);
}
