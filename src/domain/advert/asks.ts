import { SHOWN_TRAITS, WORK_NOUNS } from "../../vocabulary/advert/phrase-words.ts";
import type { Span } from "../document.ts";
import { isCredential } from "../resume/credentials.ts";
import { overlap } from "../skills/imported-mentions.ts";
import { ESCO, type Mention } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { CREDENTIALS, EXPERIENCE, LICENCE_WORDS, NEEDED, ROUNDABOUT } from "../../vocabulary/advert/cues.ts";
import { OR_EXPERIENCE } from "../../vocabulary/advert/years-and-degrees.ts";
import type { DegreeRequirement, Importance, Requirement } from "./advert.ts";
import { alternativesIn, type Item, withNarrower } from "./alternatives.ts";
import { choicesOf } from "./choices.ts";
import type { Clause } from "./clauses.ts";
import { cue, namedCue, openingCue, wholeCue } from "./cues.ts";
import { deedsIn } from "./deeds.ts";
import { type Studies, studiesIn } from "./degree.ts";
import { type Level, levelIn } from "./levels.ts";
import { licencePlaceIn, unnamedLicenceIn, withRegistersApart } from "./licence.ts";
import { countIn } from "./lists.ts";
import { type Named, skillsNamed } from "./named.ts";
import { narrowed, onlyNarrows } from "./narrowing.ts";
import { isScrap, isTitle, type Phrase, phraseOfDeed, phrasesIn } from "./phrases.ts";
import { quoteOf } from "./quotes.ts";
import { requirementOf } from "./requirement.ts";
import { isOfOthers, isOwnLicence, othersIn } from "./senses.ts";
import { flagFor, proxiesIn } from "./traits.ts";
import { type Experience, experienceIn, yearsFor } from "./experience.ts";
import { yearsIn } from "./years.ts";

/** What one clause asks for. */
export interface Asks {
  clause: Clause;
  requirements: Requirement[];
  experience: Experience[];
  maxYears?: number;
  degree?: DegreeRequirement;
}

export interface Setting {
  /** The advert as written. */
  advert: string;
  title: string;
  employers: string[];
  taxonomy: Taxonomy;
}

const roundaboutIn = namedCue(ROUNDABOUT),
  takesExperience = cue(OR_EXPERIENCE),
  namesCredential = cue(`${CREDENTIALS}; ${NEEDED}`);
const MOST_NARROWED = 2;
const CERTIFICATE_GAP = /^(?<certificate> certifi\w+| licen\w+)?(?:,? (?<or>or) |, )(?:an? )?$/i;

const isHard = (item: Item) => !("skill" in item) || item.skill.kind !== "trait";
const isStray = (item: Item) => "skill" in item && item.isLoose;
const isHeld = (item: Item) => "skill" in item && (item.skill.kind === "licence" || item.skill.kind === "certificate");
const isShownTrait = wholeCue(SHOWN_TRAITS), saysExperience = openingCue(EXPERIENCE);
const isWorkNoun = wholeCue(WORK_NOUNS), saysLicence = cue(LICENCE_WORDS);

/** Reads the skills, phrases, years and degree of each demand, wish and duty. */
export function asksOf(all: Clause[], setting: Setting): Asks[] {
  const clauses = all.filter(({ kind }) => kind === "demand" || kind === "wish" || kind === "duty");
  const mentions = skillsNamed(clauses, setting);
  const namesSkill = (i: number) => clauses[i]?.isListed && mentions[i]!.some(isHard);
  return clauses.map((clause, i) => {
    if (clause.kind === "duty") return dutiesIn(clause, mentions[i]!, setting);
    // A list without bullets often runs on into other text, so a bare name counts only between known skills.
    const isAmongSkills = namesSkill(i) || (namesSkill(i - 1) && (namesSkill(i + 1) || i === clauses.length - 1));
    const isBesideSkill = (namesSkill(i - 1) || namesSkill(i + 1)) && /^\S+(?: \p{Ll}\S+){1,3}$/u.test(clause.text);
    const isItem = Boolean(clause.choice || (clause.isListed && (clause.isItem || isAmongSkills || isBesideSkill)));
    return asksIn({ ...clause, isItem }, mentions[i]!, setting);
  });
}

const narrowerOf = (mentions: Mention[]) =>
  mentions.filter(({ sharesWords, skill }) => sharesWords && skill.category !== ESCO);

function quoterFor({ text, span }: Clause, advert: string): (focus: Span) => string {
  const passage = advert.slice(span.start, span.end);
  return ({ start, end }) => quoteOf(passage, text.slice(start, end));
}

function dutiesIn(clause: Clause, mentions: Mention[], { advert, employers }: Setting): Asks {
  const { text } = clause, others = othersIn(text, employers), quote = quoterFor(clause, advert);
  // The RN or the CNA of a duty is someone else.
  const own = mentions.filter((one) =>
    isHard(one) && !one.sharesWords && !isStray(one) && !isOfOthers(one, others) &&
    (one.skill.kind !== "licence" || saysLicence(text))
  );
  const requirements = withNarrower(choicesOf(own, text), narrowerOf(mentions))
    .map((choice) => requirementOf(choice, { importance: "preferred", source: "duties", quote: quote(choice[0]!) }));
  return { clause, requirements, experience: [] };
}

function asksIn(clause: Clause, mentions: Named[], setting: Setting): Asks {
  const { text, kind } = clause, quote = quoterFor(clause, setting.advert);
  const importance: Importance = kind === "demand" ? "required" : "preferred";
  const others = othersIn(text, setting.employers), years = yearsIn(text), studies = studiesIn(text, others);
  const narrowing = mentions.filter((one) => onlyNarrows(one, { text, mentions }));
  const own = mentions.filter((one) =>
    !one.sharesWords && !narrowing.includes(one) && !isOfOthers(one, others) && isOwnLicence(one, text) &&
    !onlyCounts(one, mentions)
  );
  const subjects = own.filter((one) =>
    !isHeld(one) && studies.spans.some(({ start, end }) => one.start >= start && one.start < end)
  );
  const level = levelIn(text, { skills: own, taxonomy: setting.taxonomy });
  const taken = [
    ...mentions,
    ...others,
    ...years,
    ...studies.spans,
    ...proxiesIn(text),
    ...level ? [level.alternative ?? level] : [],
  ];
  const found = choicesIn(clause, {
    skills: own.filter((one) => !subjects.includes(one)),
    taken,
    level,
    wantsSummary: studies.named.length === 0 && !years.some(({ isCeiling }) => isCeiling),
    ...setting,
  });
  const { asked, inPlaceOfDegree, degreeOnlyShortens } = experienceIn(text, { years, studies });
  const rivals = studies.degree ? rivalsOf(studies, { choices: found.choices, text }) : [];
  const meant = found.choices.filter((choice) => !rivals.includes(choice) && !choice.every(isStray));
  const choices = withNarrower(meant, narrowerOf(mentions));

  // In a long list, a word before one of the skills is seldom what the employer will hold to.
  const mayNarrow = kind === "demand" && !clause.choice && choices.length <= MOST_NARROWED;
  const understood = {
    text,
    taken: taken.filter((one) => !narrowing.includes(one as Named)),
    taxonomy: setting.taxonomy,
  };
  const isDone = (one: Item) => "skill" in one && isShownTrait(one.skill.displayName) && saysExperience(text);
  const stated = (choice: Item[], details: Partial<Requirement> = {}) =>
    requirementOf(choice, { importance, source: "stated", quote: quote(choice[0]!), ...details });
  const requirements = choices.map((choice, i) =>
    stated(choice, {
      // A manner of working is no must-have, since a resume cannot prove it.
      ...(!(choice.some(isHard) || isDone(choice[0]!)) ||
        (inPlaceOfDegree && inPlaceOfDegree.start < choice[0]!.start && !choice.some(isHeld))) &&
        { importance: "preferred" },
      atLeast: choice === found.counted ? countIn(text)?.atLeast : undefined,
      minYears: asked.length > 1 ? undefined : yearsFor(choice, {
        years: years.filter((one) => !one.isCeiling && one !== inPlaceOfDegree),
        text,
        earlier: choices.slice(0, i),
      }),
      place: licencePlaceIn(text, choice, setting.taxonomy),
      flag: choice.some((one) => "skill" in one && one.skill.kind === "language") ? flagFor(text) : undefined,
    })
  ).map((one, i) => mayNarrow ? narrowed(one, choices[i]!, understood) : one);
  if (level && !level.alternative && !clause.choice) {
    const { label, phrases } = level;
    requirements.push({ ...stated([{ ...level, text: label, isName: true, use: "requirement" }]), phrases });
  }
  const [named] = studies.named;
  if (named && rivals.length > 0) {
    requirements.push(
      stated([...rivals.flat(), {
        ...named,
        text: text.slice(named.start, named.end),
        isName: false,
        use: "alternative",
      }]),
    );
  }
  // The subject of a degree is judged with the degree, and work in that field is welcome. A student has only the subject.
  if (subjects.some(isHard)) {
    requirements.push(stated(subjects.filter(isHard), studies.degree && { importance: "preferred" }));
  }

  const orExperience = studies.degree?.level !== "secondary" && (inPlaceOfDegree || takesExperience(text));
  return {
    clause,
    requirements,
    experience: asked.map(({ years, withDegree, isShortcut, ...span }) => ({
      years,
      withDegree,
      isShortcut,
      importance,
      quote: quote(span),
    })),
    maxYears: kind === "demand" ? years.find(({ isCeiling }) => isCeiling)?.years : undefined,
    degree: studies.degree && {
      ...studies.degree,
      importance: rivals.length > 0 || degreeOnlyShortens ? "preferred" : importance,
      ...orExperience && { orExperience: true },
      quote: quote(named!),
    },
  };
}

/** "Bilingual in English and Spanish" asks for those two, and for nothing besides. */
function onlyCounts({ skill }: Mention, mentions: Mention[]): boolean {
  return skill.displayName === "Bilingual" &&
    mentions.some((one) => one.skill !== skill && one.skill.kind === "language");
}

/** The things that a clause asks for, each with its alternatives. `counted` is the one after "two of". */
function choicesIn(
  { text, isItem, isListed }: Clause,
  { skills, taken, level, wantsSummary, title, taxonomy }: Setting & {
    skills: Named[];
    level?: Level;
    taken: Span[];
    wantsSummary: boolean;
  },
): { choices: Item[][]; counted?: Item[] } {
  // The "management" of "fleet management" is no trait.
  const firm = taken.filter((one) =>
    !skills.some((skill) => skill === one && !isHard(skill) && isWorkNoun(text.slice(one.start, one.end)))
  );
  const phrases = phrasesIn(text, { taken: firm, skills: skills.filter(isHard), isItem, taxonomy });
  const asItem = (phrase: Phrase) => asSkill(phrase, { text, taxonomy });
  const firmer = phrases.filter(({ use }) => use !== "summary").map(asItem);
  const { alternative } = level ?? {}, count = countIn(text);
  const named = skills.filter((one) => !alternative || !overlap(one, alternative)).map((one) => inOwnSense(one, text));
  const items = [...named, ...firmer, ...alternative ? [alternative] : []].sort((a, b) => a.start - b.start);
  const listed = count && (count.atLeast > 1 || text.includes(":"))
    ? items.filter((one) => one.start >= count.end && isHard(one))
    : [];
  const counted = listed.length > (count?.atLeast ?? 0) ? listed : [];
  const licences = skills.some(isHeld) ? [] : unnamedLicenceIn(text, { title, taxonomy });
  const alternatives = alternativesIn(items.filter((one) => !counted.includes(one)), text);
  const choices = [...alternatives.flatMap((choice) => withRegistersApart(choice, text)), counted, licences];
  // "Management experience in a restaurant" is not met by any work in one.
  const opening = text.slice(0, Math.min(...choices.flat().filter(isHard).map(({ start }) => start)));
  const meant = opening === text || / (?:in|within) (?:an? )?$/.test(opening)
    ? taxonomy.skill(roundaboutIn(opening) ?? "")
    : undefined;
  if (meant) choices.push([{ skill: meant, start: 0, end: opening.length }]);
  if (wantsSummary && !choices.flat().some(isHard) && (isListed || namesCredential(text))) {
    // Years in a role are judged by the likeness of roles.
    const hasYears = yearsIn(text).length > 0, [deed] = deedsIn(text);
    const summary = phrases.filter((one) => !(hasYears && isTitle(one.text, taxonomy))).map(asItem);
    const isRead = deed && taken.some((one) => overlap(one, deed));
    if (!skills.some(({ start }) => start === deed?.start)) {
      choices.push(
        !deed || isRead || !summary.every((one) => isScrap(one, { deed, text }))
          ? summary
          : phraseOfDeed(deed, { text, taxonomy }).map(asItem),
      );
    }
  }
  return { choices: choices.filter((choice) => choice.length > 0), counted };
}

/** The certificates that are taken in place of the degree: "a CPA, a CIA or a master's degree". */
function rivalsOf({ spans }: Studies, { choices, text }: { choices: Item[][]; text: string }): Item[][] {
  const gapOf = (from: number, to: number) => from <= to ? CERTIFICATE_GAP.exec(text.slice(from, to)) : null;
  const after = choices.find((choice) => choice.some(isHeld) && gapOf(spans.at(-1)!.end, choice[0]!.start)?.groups?.or);
  const before: Item[][] = [];
  for (const choice of choices.toReversed()) {
    const gap = gapOf(choice.at(-1)!.end, before[0]?.[0]?.start ?? spans[0]!.start)?.groups;
    if (gap && (before.length > 0 || gap.or) && (gap.certificate || choice.some(isHeld))) before.unshift(choice);
  }
  return after ? [...before, after] : before;
}

/** A name from another field is asked for by its letters, with any that a hyphen adds: "TS-C". */
function inOwnSense(one: Named, text: string): Item {
  if (!one.isForeign) return one;
  const { start } = one, end = one.end + /^(?:-\p{Lu}+)*/u.exec(text.slice(one.end))![0].length;
  return { text: text.slice(start, end), start, end, isName: true, use: "requirement" };
}

/** Being asked for is all the context that a doubtful name such as "PLC" needs. */
function asSkill(phrase: Phrase, { text, taxonomy }: { text: string; taxonomy: Taxonomy }): Item {
  // "Registered with the HCPC" is its registration.
  const registration = /\bregist/i.test(text) ? taxonomy.skill(`${phrase.text} registration`) : undefined;
  if (registration) return { skill: registration, start: phrase.start, end: phrase.end };
  const skill = phrase.text.length > 2 || phrase.isName ? taxonomy.skill(phrase.text) : undefined;
  const isMeant = skill?.kind === "skill" ? phrase.text.length > 2 : /^\p{Lu}/u.test(phrase.text) &&
    (skill?.kind === "tool" || (!!skill && isCredential(skill) && namesCredential(text)));
  return skill && isMeant ? { skill, start: phrase.start, end: phrase.end } : phrase;
}
