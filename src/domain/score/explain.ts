import type { Advert } from "../advert/advert.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { explainComponents } from "./explain-components.ts";
import { explainRequirements, type Scored } from "./explain-requirements.ts";
import { featureWords } from "./features.ts";
import { COMPONENT_NAMES, type Fit, type Job, type Resume } from "./fit.ts";
import { heldSkills } from "./held-skills.ts";
import { Flag, Header } from "./layout.ts";
import { Scorer } from "./scorer.ts";
import { Signature } from "./signature.ts";
import { placesOfTerms } from "./terms.ts";

export { SCORER_VERSION } from "./fit.ts";

/** A page of results shares one advert, which nobody changes once it is read. */
const scorers = new WeakMap<Advert, { taxonomy: Taxonomy; scorer: Scorer }>();

/** Scores one resume for one job, with a reason and the resume's own words for every point. */
export function explainFit(resume: Resume, job: Job): Fit {
  const { total, scored } = score(resume, job);
  const requirements = explainRequirements(scored);
  return {
    total,
    coverage: coverageOf(scored.scorer),
    components: explainComponents(scored, requirements),
    requirements,
  };
}

/** The total of `explainFit`, without the work of explaining it. */
export function totalFit(resume: Resume, job: Job): number {
  return score(resume, job).total;
}

function score(resume: Resume, { advert, taxonomy }: Job): { total: number; scored: Scored } {
  let made = scorers.get(advert);
  if (made?.taxonomy !== taxonomy) scorers.set(advert, made = { taxonomy, scorer: new Scorer({ advert, taxonomy }) });
  const { scorer } = made, held = heldSkills(resume.reading, taxonomy);
  const words = featureWords(resume, { taxonomy, held });
  const signature = resume.features &&
    new Signature().moveTo(new Uint32Array(new Uint8Array(resume.features).buffer), 0);
  const terms = signature && !scorer.skills.hasAnyPhrase(signature)
    ? new Map()
    : placesOfTerms(resume, scorer.skills.terms);
  const isReadable = (words[Header.flags]! & Flag.readable) !== 0;
  return {
    total: scorer.score(words, 0, terms) / 100,
    scored: { advert, taxonomy, resume, scorer, held, terms, isReadable },
  };
}

function coverageOf({ shares, known, degreeKnown, degreeWeight, skills }: Scorer): number {
  // Licences can be judged where a degree cannot.
  const unread = degreeKnown || !degreeWeight ? 0 : degreeWeight / (degreeWeight + skills.qualificationWeight);
  const judged = COMPONENT_NAMES.reduce(
    (sum, name, c) => sum + shares[c]! * known[c]! * (name === "qualifications" ? 1 - unread : 1),
    0,
  );
  return Math.round(judged * 1000) / 1000;
}
