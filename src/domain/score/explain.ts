import type { Advert } from "../advert/advert.ts";
import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Explained } from "./components/component.ts";
import { COMPONENT_NAMES, type ComponentName, COMPONENTS } from "./components/mod.ts";
import { percent } from "./evidence.ts";
import { explainVerdicts, roleEvidence, type Scored } from "./explain-verdicts.ts";
import { featureWords } from "./features.ts";
import type { Component, Fit, Job, RequirementFit, Resume, Ruling } from "./fit.ts";
import { heldSkills } from "./held-skills.ts";
import { Scorer } from "./scorer.ts";
import { Signature } from "./signature.ts";

/** A page of results shares one advert, which nobody changes once it is read. */
const scorers = new WeakMap<Advert, { taxonomy: Taxonomy; scorer: Scorer }>();

/** Scores one resume for one job, with a reason and the resume's own words for every point. */
export function explainFit(resume: Resume, job: Job, rulings?: readonly Ruling[]): Fit {
  const scored = { ...prepare(resume, job), held: heldSkills(resume, job.taxonomy) },
    { scorer, words, terms } = scored;
  let total = scorer.score(words, 0, terms), requirements = explainVerdicts(scored);
  if (rulings?.length) {
    total = scorer.score(words, 0, terms, rulings);
    requirements = requirements.map((read, at) => overridden(read, scorer.verdicts.rulingAt(at)));
  }

  const points = pointsOf(scorer, total), evidence = roleEvidence(scored);
  let coverage = 0;
  const components = COMPONENT_NAMES.map((name, c) => {
    if (scorer.shares[c] === 0) return unweighted(name, job.advert);
    const explained = { ...scored, requirements, roleEvidence: evidence, raw: scorer.raw[c]! };
    const known = COMPONENTS[name].known(explained);
    coverage += scorer.shares[c]! * known;
    return weighted(name, explained, { known: known > 0, share: scorer.shares[c]!, points: points[c]! });
  });
  return { total: total / 100, coverage: Math.round(coverage * 1000) / 1000, components, requirements };
}

/** The total of `explainFit`, without the work of explaining it. */
export function totalFit(resume: Resume, job: Job, rulings?: readonly Ruling[]): number {
  const { scorer, words, terms } = prepare(resume, job);
  return scorer.score(words, 0, terms, rulings) / 100;
}

function prepare(resume: Resume, { advert, taxonomy }: Job): Omit<Scored, "held"> {
  let made = scorers.get(advert);
  if (made?.taxonomy !== taxonomy) scorers.set(advert, made = { taxonomy, scorer: new Scorer({ advert, taxonomy }) });
  const { scorer } = made, stored = resume.features && new Uint32Array(new Uint8Array(resume.features).buffer);
  const words = stored ?? featureWords(resume, { taxonomy, held: heldSkills(resume, taxonomy) });
  if (stored) scorer.skills.match(stored, 0, new Signature().moveTo(stored, 0));
  const terms = stored && !scorer.skills.usedWording ? new Map<number, Span>() : scorer.skills.search.placesIn(resume);
  return { advert, taxonomy, resume, scorer, terms, words };
}

function overridden(read: RequirementFit, ruling: Ruling | undefined): RequirementFit {
  if (!ruling) return read;
  const { label, importance, evidence, status: readAs } = read, { status, note, by } = ruling;
  return { label, importance, status, evidence, ...note && { detail: note }, overriddenBy: by, readAs };
}

/** Each component's hundredths of a point. The largest takes up what rounding leaves, so that they add up. */
function pointsOf({ shares, raw, kept }: Scorer, total: number): number[] {
  const points = [...shares].map((share, c) => Math.round(10_000 * share * raw[c]! * kept));
  points[points.indexOf(Math.max(...points))]! += total - points.reduce((a, b) => a + b);
  return points;
}

function weighted(
  name: ComponentName,
  explained: Explained,
  { known, share, points }: { known: boolean; share: number; points: number },
): Component {
  const { raw, scorer: { limit, kept } } = explained, component = COMPONENTS[name];
  const { reason, detail, evidence } = known
    ? component.explain(explained)
    : { reason: "unknown", detail: `${component.unknown}, so ${percent(raw)} is assumed.`, evidence: undefined };
  const note = limit && kept < 0.995 && raw > 0 ? ` ${limit.why}, so every part counts ${percent(kept)}.` : "";
  const numbers = { rawScore: rounded(raw * kept), weight: rounded(share), weightedScore: points / 100 };
  return { name, known, ...numbers, reason, detail: detail + note, ...evidence && { evidence } };
}

function unweighted(name: ComponentName, advert: Advert): Component {
  const reason = advert.weights?.[name] === 0
    ? { reason: "switched_off", detail: "Its weight was set to 0." }
    : COMPONENTS[name].unweighted?.(advert) ?? { reason: "not_asked", detail: "The advert does not ask about this." };
  return { name, known: true, rawScore: 0, weight: 0, weightedScore: 0, ...reason };
}

const rounded = (share: number) => Math.round(share * 1e6) / 1e6;
