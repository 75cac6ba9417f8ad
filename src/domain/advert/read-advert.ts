import { DEGREES } from "../resume/profile.ts";
import type { Seniority } from "../titles/role-family.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { type Advert, type AdvertCorrections, IMPORTANCES } from "./advert.ts";
import { type Asks, asksOf } from "./asks.ts";
import { corrected, correctedRequirements } from "./corrections.ts";
import { demandsOf } from "./demands.ts";
import { withLicences } from "./licence.ts";
import { linesOf } from "./lines.ts";
import { balanced, merged } from "./merge.ts";
import { quoteOf } from "./quotes.ts";
import { type Sentence, sentencesOf } from "./sections.ts";
import { withoutEmployer, withoutStrays } from "./senses.ts";
import { askedByTitle } from "./title-asks.ts";
import { familiesOf, titleOf } from "./title.ts";
import { workplaceOf } from "./workplace.ts";

export { AdvertError } from "./advert.ts";

/** Rises with every change to what is read from an advert. */
export const ADVERT_VERSION = 2;

/**
 * What a job asks for, from its advert and a person's corrections. The text may be empty.
 *
 * @throws {AdvertError} When a correction cannot be applied.
 */
export function readAdvert(
  text: string,
  { taxonomy, corrections = {} }: { taxonomy: Taxonomy; corrections?: AdvertCorrections },
): Advert {
  const all = sentencesOf(linesOf(text, taxonomy));
  const written = titleOf(all, taxonomy), title = corrections.title?.trim() || written;
  const sentences = all.filter((sentence) =>
    sentence.section !== "opening" || (sentence.text !== title && sentence.text !== written)
  );

  const demands = demandsOf(sentences), asks = asksOf(demands, { advert: text, taxonomy });
  const found = withoutEmployer(asks.flatMap(({ requirements }) => requirements), sentences);
  const inText = withLicences(found, { advert: text, demands, title, taxonomy });
  const { families } = taxonomy.readTitle(title);
  const named = [
    ...askedByTitle(title, { inText, taxonomy }).map((one) => ({ ...one, quote: quoteOf(title) })),
    ...withoutStrays(inText, { families, taxonomy }),
  ];
  const read = merged(named, taxonomy);
  const requirements = balanced(correctedRequirements(read, { corrections, taxonomy }));
  return corrected({
    title,
    ...familiesOf(title, { sentences, requirements, taxonomy }),
    requirements,
    ...yearsOf(asks),
    seniority: seniorityOf(title, { sentences, taxonomy }),
    degree: degreeOf(asks),
    ...workplaceOf(all, title),
  }, { corrections, taxonomy });
}

/**
 * The longest experience that is required, since that of any one skill lies within the whole; else that preferred.
 * Years that go with a degree are several ways in ("a master's and 2 years; a bachelor's and 4"), and the least counts.
 */
function yearsOf(asks: Asks[]): Pick<Advert, "minYears" | "minYearsQuote" | "yearsPreferred"> {
  for (const importance of IMPORTANCES) {
    let alone = 0, withDegree = Infinity;
    for (const { experience, degree } of asks) {
      if (experience?.importance !== importance) continue;
      if (degree) withDegree = Math.min(withDegree, experience.years);
      else alone = Math.max(alone, experience.years);
    }
    const minYears = Math.max(alone, withDegree < Infinity ? withDegree : 0);
    const minYearsQuote = asks.find(({ experience }) => experience?.years === minYears)?.experience?.quote;
    if (minYears > 0) return { minYears, minYearsQuote, ...importance === "preferred" && { yearsPreferred: true } };
  }
  return {};
}

/** The lowest degree that is required; else the lowest that is preferred. */
function degreeOf(asks: Asks[]): Advert["degree"] {
  const order = ({ importance, level }: NonNullable<Advert["degree"]>) =>
    IMPORTANCES.indexOf(importance) * DEGREES.length + DEGREES.indexOf(level);
  return asks.flatMap(({ degree }) => degree ?? []).sort((a, b) => order(a) - order(b))[0];
}

function seniorityOf(
  title: string,
  { sentences, taxonomy }: { sentences: Sentence[]; taxonomy: Taxonomy },
): Seniority | undefined {
  const stated = sentences.find(({ field }) => field === "level")?.text;
  return taxonomy.readTitle(title).seniority ?? (stated ? taxonomy.readTitle(stated).seniority : undefined);
}
