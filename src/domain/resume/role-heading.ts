import type { Span } from "../document.ts";
import { findPlace } from "../places/find-place.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Part } from "./heading-parts.ts";
import { employerWithin, withWholeName } from "./employer-span.ts";
import { endsAsName, isAllWork, mayBeName, measuredOnce, Name, nameLikeness } from "./employer-words.ts";
import {
  endsInTitleWord,
  hasTitleWord,
  isShortTitle,
  LEARNER,
  LEGAL_FORM,
  namesOrganisation,
  STUDENT_POST,
} from "./title-words.ts";
import { TITLE_HINTS, WEAK_TITLES } from "../../vocabulary/resume/roles.ts";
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

/** How like a title a phrase is. "Alder Care" is a name, but "Coronary Care" has the same form. */
const SURE = 3, MAYBE_NAME = -1.5;
const MARGIN_DOUBT = 0.8;
const SHORTEST_WRAPPED = 24, FULL_LINE = 48;
const WEAK = ByLetters.of(WEAK_TITLES);
const HINT = new RegExp(`${anyOf(TITLE_HINTS)}(?:$| of )`, "i");
/** A title that ends like this goes on in the next line. */
const UNFINISHED = / (?:&|and|of|for|und|et|de|y)$/i;

/** "A 200-bed teaching hospital" tells of an employer, and does not name it. */
const DESCRIBES = / \p{Ll}{4,30}$/u;

/** Tells title from employer among the phrases around a role's dates. */
export function readRoleHeading(
  lines: HeadingLine[],
  context: { text: string; taxonomy: Taxonomy; usual?: Slot; isUnderEmployer?: boolean },
): RoleHeading {
  const { taxonomy, usual, isUnderEmployer } = context;
  const candidates = candidatesAmong(lines, taxonomy);
  const title = best(
    candidates,
    (one) => one.score + (isSameSlot(one, usual) ? (one.likeness > SURE ? 0.25 : 1.7) : 0),
  );
  const halves = title ? withOtherHalf(title, candidates) : [];
  const others = candidates.filter((one) => !halves.includes(one));
  const labelled = others.filter(({ kind, doubt }) => kind === "employer" && doubt < 2);
  const named = best(
    labelled.length ? labelled : others,
    (one) => employerLikeness(one, { title, others, taxonomy, isUnderEmployer }),
  );
  const employer = named && withWholeName(named, others, context);
  if (!title) return { isSure: false, employer };

  // What follows a title in its cell, and is nothing else, qualifies it: "Director, Product Marketing".
  let first = candidates.indexOf(halves[0] ?? title), last = candidates.indexOf(halves[1] ?? title);
  const isFree = (one?: Candidate) => !!one && one.start !== employer?.start && !one.kind;
  while (candidates[last + 1]?.joint === "comma" && isFree(candidates[last + 1])) last++;
  while (
    candidates[first]?.joint === "comma" && isFree(candidates[first - 1]) && (candidates[first - 1]?.likeness ?? 0) > 0
  ) first--;
  const { start } = candidates[first] ?? title, { end, offset: lastOffset } = candidates[last] ?? title;
  const { offset, index } = title;
  const within = employer || isUnderEmployer ? undefined : employerWithin({ start, end }, context);
  return {
    title: { start, end, ...within?.title, offset, index, lastOffset },
    isSure: title.likeness >= SURE || !!within,
    isUnknown: title.likeness === 0,
    employer: within ? { ...within.employer, offset, index } : employer,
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
  return joint === "at" ? -3 : likenessOfWords(text, taxonomy);
}

const likenessOfWords = measuredOnce((text, taxonomy) => {
  if (WEAK.has(text)) return 2;
  if (endsInTitleWord(text) || STUDENT_POST.test(text)) return 5;
  if (LEGAL_FORM.test(text)) return -4;
  const isOrganisation = namesOrganisation(text);
  // "Baker Family Medicine" is an employer beside a plainer title, and "RN Home Health" a title beside none.
  if (hasTitleWord(text)) return isOrganisation ? 2 : mayBeName(text) ? SURE : 4.8;
  if (isShortTitle(text) || (!isOrganisation && LEARNER.test(text))) return SURE;
  // "Museum Docent" has the form of "Hotel Astoria".
  if (isOrganisation) return /^\S+ \S+$/.test(text) && !namesOrganisation(text.slice(text.indexOf(" "))) ? -2 : -3;
  if (endsAsName(text) && !isAllWork(text, taxonomy)) return MAYBE_NAME;
  const { families, vague } = taxonomy.readTitle(text);
  return families.length === 0 ? 0 : vague ? 1 : SURE;
});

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
  if (one.likeness > SURE || (one.likeness >= 0 && /^\p{Ll}+(?: |$)/u.test(one.text) && distance > 0)) return 0;
  const at = others.indexOf(one), before = others[at - 1], next = others[at + 1];
  const name = nameLikeness(one.text, taxonomy);
  if (name === Name.sure) return nearness + name;
  // "Birch Clinic, Alder Memorial" is a unit and its employer.
  const isUnit = name > 0 && next?.joint === "comma" && !next.kind && nameLikeness(next.text, taxonomy) >= Name.likely;
  const score = nearness + name - (isUnit ? 0.6 : 0);
  if (distance > 0 || one.joint !== "comma" || one.index < (title?.index ?? 0)) {
    // After a name and a comma comes its town, be it one that no list has.
    const isTown = one.joint === "comma" && before?.offset === one.offset && name >= 0 && name < Name.likely;
    return score - (isTown ? 0.5 : 0);
  }
  // After a title and a comma may come its department or specialty, so any other firm part is the likelier employer.
  if (isUnderEmployer && name !== Name.unknown && (name < Name.likely || one.likeness === MAYBE_NAME)) return 0;
  // "Buyer, North, Acme, Leeds"
  const isBeforeCity = next?.joint === "comma" && !!findPlace(next.text)?.city;
  if (isBeforeCity && one.index > (title?.index ?? 0) + 1) return nearness + Math.max(name, 0) + 0.5;
  const hasRival = others.some(({ text, isFirm, offset, kind, joint, likeness }) =>
    (isFirm || offset === one.offset) && !kind && joint === "cell" && likeness <= SURE &&
    nameLikeness(text, taxonomy) >= 0
  );
  return score - (name < 0 ? 0.5 : !hasRival ? 0 : one.likeness < MAYBE_NAME && name >= Name.likely ? 0.5 : 2 + name);
}
