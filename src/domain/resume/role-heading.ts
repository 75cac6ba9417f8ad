import type { Span } from "../document.ts";
import { findPlace } from "../places/find-place.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Part } from "./heading-parts.ts";
import { endsInTitleWord, hasTitleWord, LEGAL_FORM, namesOrganisation, STUDENT_POST } from "./title-words.ts";
import {
  DEPARTMENT_WORDS,
  EMPLOYER_ENDINGS,
  TITLE_HINTS,
  UNIT_WORDS,
  WEAK_TITLES,
} from "../../vocabulary/resume/roles.ts";
import { anyOf, ByLetters } from "./wording.ts";

/** A line that may belong to a role's heading. */
export interface HeadingLine {
  parts: Part[];
  /** Lines from the one with the dates: negative above it. */
  offset: number;
  /** How much its place on the page speaks against it. */
  doubt: number;
  /** Something besides its words shows that it is part of the heading: the dates, a place, bold type or its position. */
  isFirm: boolean;
  /** The same for lines that stand out in the same way. */
  type?: string;
}

/** Where a title stands in its heading. The roles of one resume mostly agree on it. */
export interface Slot {
  offset: number;
  index: number;
}

export interface RoleHeading {
  title?: Span & Slot & { lastOffset: number };
  /** The title's own words say that it is one. */
  isSure: boolean;
  /** Nothing in its words speaks of a job, a skill or an organisation. */
  isUnknown?: boolean;
  employer?: Part & Slot;
}

type Candidate = Part & Slot & Omit<HeadingLine, "parts"> & { likeness: number; score: number };

const SURE = 3;
const MARGIN_DOUBT = 0.8;
const SHORTEST_WRAPPED = 24, FULL_LINE = 48;
const WEAK = ByLetters.of(WEAK_TITLES);
const HINT = new RegExp(`${anyOf(TITLE_HINTS)}(?:$| of )`, "i");
const DEPARTMENT = new RegExp(`\\b${anyOf(DEPARTMENT_WORDS)}$|^(?:department|dept\\.?) of `, "i");
const UNIT = new RegExp(`(?<!medical )\\b${anyOf(UNIT_WORDS)}$|^\\d{1,2} ?[NSEW](?:orth|outh|ast|est)?\\b`, "i");
const NAME_ENDING = new RegExp(`\\b${anyOf(EMPLOYER_ENDINGS)}$`, "i");
/** A title that ends like this goes on in the next line. */
const UNFINISHED = / (?:&|and|of|for|und|et|de|y)$/i;

/** "A 200-bed teaching hospital" tells of an employer, and does not name it. */
const DESCRIBES = / \p{Ll}{4,30}$/u;

/** Tells title from employer among the phrases around a role's dates. */
export function readRoleHeading(
  lines: HeadingLine[],
  context: { taxonomy: Taxonomy; usual?: Slot; isUnderEmployer?: boolean },
): RoleHeading {
  const { taxonomy, usual, isUnderEmployer } = context;
  const candidates = candidatesAmong(lines, taxonomy);
  const title = best(
    candidates,
    (one) => one.score + (isSameSlot(one, usual) ? (one.likeness > SURE ? 0.25 : 1.7) : 0),
  );
  const halves = title ? withOtherHalf(title, candidates) : [];
  const others = candidates.filter((one) => !halves.includes(one));
  const employer = best(others, (one) => employerLikeness(one, { title, others, taxonomy, isUnderEmployer }));
  if (!title) return { isSure: false, employer };

  // What follows a title in its cell, and is nothing else, qualifies it: "Director, Product Marketing".
  let first = candidates.indexOf(halves[0] ?? title), last = candidates.indexOf(halves[1] ?? title);
  const isFree = (one?: Candidate) => !!one && one !== employer && !one.kind;
  while (candidates[last + 1]?.joint === "comma" && isFree(candidates[last + 1])) last++;
  while (
    candidates[first]?.joint === "comma" && isFree(candidates[first - 1]) && (candidates[first - 1]?.likeness ?? 0) > 0
  ) first--;
  const { start } = candidates[first] ?? title, { end, offset: lastOffset } = candidates[last] ?? title;
  return {
    title: { start, end, offset: title.offset, index: title.index, lastOffset },
    isSure: title.likeness >= SURE,
    isUnknown: title.likeness === 0,
    employer,
  };
}

/** The slot that reads most like a title over several entries, so that plain titles and employers explain the others. */
export function usualSlot(entries: HeadingLine[][], taxonomy: Taxonomy): (Slot & { isSure: boolean }) | undefined {
  const all = entries.flatMap((lines) => candidatesAmong(lines, taxonomy));
  const inSlot = (slot: Slot) => all.filter((one) => isSameSlot(one, slot));
  const usual = best(all, (slot) => inSlot(slot).reduce((sum, { score }) => sum + score, 0));
  return usual && { ...usual, isSure: inSlot(usual).some(({ likeness }) => likeness >= SURE) };
}

/** Each phrase, with a score for being the title that its words and its place give it. */
function candidatesAmong(lines: HeadingLine[], taxonomy: Taxonomy): Candidate[] {
  return lines.flatMap(({ parts, offset, isFirm, type, doubt: lineDoubt }, at) =>
    parts.map((part, index) => {
      const likeness = titleLikeness(part, taxonomy), doubt = lineDoubt + (part.isInMargin ? MARGIN_DOUBT : 0);
      const isBeforeAt = (parts[index + 1] ?? lines[at + 1]?.parts[0])?.joint === "at";
      const hints = (isBeforeAt ? 2 : 0) + (likeness === 0 && HINT.test(part.text) ? 0.9 : 0);
      const score = 1.5 + likeness - doubt + hints - (part.joint === "comma" ? 0.4 : 0);
      const { text, start, end, joint, kind, isInMargin } = part;
      return { text, start, end, joint, kind, isInMargin, offset, index, isFirm, type, doubt, likeness, score };
    })
  );
}

export function isSameSlot(slot: Slot, other?: Slot): boolean {
  return slot.offset === other?.offset && slot.index === other.index;
}

/** A title that wraps breaks off, fills its line, or goes on in the same type while the employer is set in another. */
function withOtherHalf(title: Candidate, candidates: Candidate[]): Candidate[] {
  const wraps = (upper?: Candidate, lower?: Candidate): boolean => {
    if (!upper || !lower || upper.kind || lower.kind || lower.offset !== upper.offset + 1) return false;
    if (UNFINISHED.test(upper.text)) return true;
    const endsTitle = lower.likeness > SURE || candidates[candidates.indexOf(lower) + 1]?.joint === "at";
    if (upper.text.length >= FULL_LINE && upper.likeness > SURE && endsTitle) return true;
    const hasEmployer = candidates.some(({ type, kind, isFirm }) => type !== title.type && kind !== "place" && isFirm);
    return !!title.type && upper.type === lower.type && hasEmployer && Math.min(upper.likeness, lower.likeness) >= 0 &&
      upper.text.length >= SHORTEST_WRAPPED;
  };
  const at = candidates.indexOf(title);
  if (wraps(title, candidates[at + 1])) return candidates.slice(at, at + 2);
  return wraps(candidates[at - 1], title) ? candidates.slice(at - 1, at + 1) : [title];
}

function best(candidates: Candidate[], scoreOf: (candidate: Candidate) => number): Candidate | undefined {
  let found: Candidate | undefined, highest = 0;
  for (const candidate of candidates) {
    const score = scoreOf(candidate);
    if (score > highest) [found, highest] = [candidate, score];
  }
  return found;
}

export function titleLikeness({ text, kind, joint }: Part, taxonomy: Taxonomy): number {
  if (kind) return kind === "title" ? 10 : -10;
  if (joint === "at") return -3;
  if (WEAK.has(text)) return 2;
  if (endsInTitleWord(text) || STUDENT_POST.test(text)) return 5;
  if (LEGAL_FORM.test(text)) return -4;
  const isOrganisation = namesOrganisation(text);
  if (hasTitleWord(text)) return isOrganisation ? 2 : 4.8;
  // "Museum Docent" has the form of "Hotel Astoria".
  if (isOrganisation) return /^\S+ \S+$/.test(text) && !namesOrganisation(text.slice(text.indexOf(" "))) ? -2 : -3;
  const { families, vague } = taxonomy.readTitle(text);
  return families.length === 0 ? 0 : vague ? 1 : SURE;
}

function employerLikeness(
  one: Candidate,
  context: { title?: Candidate; others: Candidate[]; taxonomy: Taxonomy; isUnderEmployer?: boolean },
): number {
  const { title, others, taxonomy, isUnderEmployer } = context;
  if (one.kind) return one.kind === "employer" ? 10 - one.doubt : 0;
  if (one.joint === "at") return 8 - one.doubt * 2;
  const distance = Math.abs(one.offset - (title?.offset ?? 0));
  const doubt = one.isFirm && one.type && one.offset < 0 && !one.isInMargin ? Math.min(one.doubt, 0.2) : one.doubt;
  const nearness = 3 - doubt - distance * 0.7 - one.index * 0.1 - (DESCRIBES.test(one.text) ? 1 : 0);
  const isQualifier = distance === 0 && one.joint === "comma" && one.index > (title?.index ?? 0);
  if (isQualifier && isUnitOf(one, others[others.indexOf(one) + 1])) return 0;
  if (one.likeness < 0) return nearness + 3;
  if (one.likeness > SURE || (/^\p{Ll}+(?: |$)/u.test(one.text) && distance > 0)) return 0;
  // After a title and a comma may come its department or specialty, so any other firm part is the likelier employer.
  const isSubject = one.likeness > 0 || DEPARTMENT.test(one.text) || taxonomy.skill(one.text)?.kind === "skill";
  // After a name and a comma comes its town, be it one that no list has.
  const isTown = distance > 0 && one.joint === "comma";
  if (!isQualifier) return nearness - (isSubject || isTown ? 0.5 : 0);
  if (isSubject && isUnderEmployer) return 0;
  // "Buyer, North, Acme, Leeds"
  const next = others[others.indexOf(one) + 1], isBeforeCity = next?.joint === "comma" && !!findPlace(next.text)?.city;
  if (isBeforeCity && one.index > (title?.index ?? 0) + 1) return nearness + 0.5;
  const hasRival = others.some(({ text, isFirm, offset, kind, joint, likeness }) =>
    (isFirm || offset === one.offset) && !kind && joint === "cell" && likeness <= SURE && !taxonomy.skill(text)
  );
  return nearness - (isSubject || hasRival ? 2 : 0);
}

/** "Nurse, Cardiac Care Center, Elm Hospital" and "Nurse, 5 West, Oakfield" name a unit, and then its employer. */
function isUnitOf({ text, likeness }: Candidate, next?: Candidate): boolean {
  if (next?.joint !== "comma" || next.kind || next.likeness > SURE || !UNIT.test(text)) return false;
  const isName = likeness < 0 ? next.likeness < 0 || NAME_ENDING.test(next.text) : !findPlace(next.text);
  return isName && !UNIT.test(next.text) && !DEPARTMENT.test(next.text);
}
