import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Part } from "./heading-parts.ts";
import { endsInTitleWord, hasTitleWord, LEGAL_FORM, namesOrganisation } from "./title-words.ts";

/** A line that may belong to a role's heading. */
export interface HeadingLine {
  parts: Part[];
  /** Lines from the one with the dates: negative above it. */
  offset: number;
  /** How much its place on the page speaks against it. */
  doubt: number;
}

/** Where a title stands in its heading. The roles of one resume mostly agree on it. */
export interface Slot {
  offset: number;
  index: number;
}

export interface RoleHeading {
  title?: Span & Slot;
  /** The title's own words say that it is one. */
  isSure: boolean;
  employer?: Part & Slot;
}

type Candidate = Part & Slot & { doubt: number; likeness: number };

const SURE = 3;

/** Tells title from employer among the phrases around a role's dates. */
export function readRoleHeading(lines: HeadingLine[], context: { taxonomy: Taxonomy; usual?: Slot }): RoleHeading {
  const { taxonomy, usual } = context;
  const candidates = lines.flatMap(({ parts, offset, doubt }) =>
    parts.map((part, index) => ({ ...part, offset, index, doubt, likeness: titleLikeness(part, taxonomy) }))
  );
  const title = best(candidates, (one) => {
    const isUsual = usual?.offset === one.offset && usual.index === one.index;
    const isBeforeAt = candidates[candidates.indexOf(one) + 1]?.joint === "at";
    return 1.5 + one.likeness - one.doubt + (isUsual ? 1.5 : 0) + (isBeforeAt ? 2 : 0) -
      (one.joint === "comma" ? 0.4 : 0);
  });
  const employer = best(candidates.filter((one) => one !== title), (one) => employerLikeness(one, { title, taxonomy }));
  if (!title) return { isSure: false, employer };

  // What follows a title in its cell, and is nothing else, qualifies it: "Director, Product Marketing".
  let first = candidates.indexOf(title), last = first;
  const isFree = (one?: Candidate) => !!one && one !== employer && !one.kind;
  while (isFree(candidates[last + 1]) && candidates[last + 1]?.joint === "comma") last++;
  while (
    candidates[first]?.joint === "comma" && isFree(candidates[first - 1]) && (candidates[first - 1]?.likeness ?? 0) > 0
  ) first--;
  const span = { start: candidates[first]?.start ?? title.start, end: candidates[last]?.end ?? title.end };
  return { title: { ...span, offset: title.offset, index: title.index }, isSure: title.likeness >= SURE, employer };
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
  if (endsInTitleWord(text)) return 5;
  if (LEGAL_FORM.test(text)) return -4;
  const isOrganisation = namesOrganisation(text);
  if (hasTitleWord(text)) return isOrganisation ? 2 : 4.5;
  if (isOrganisation) return -3;
  const { families, vague } = taxonomy.readTitle(text);
  return families.length === 0 ? 0 : vague ? 1 : SURE;
}

function employerLikeness(one: Candidate, { title, taxonomy }: { title?: Candidate; taxonomy: Taxonomy }): number {
  if (one.kind) return one.kind === "employer" || one.kind === "placeholder" ? 10 - one.doubt : 0;
  if (one.joint === "at") return 8 - one.doubt;
  const distance = Math.abs(one.offset - (title?.offset ?? 0));
  const nearness = 3 - one.doubt - distance * 0.5 - one.index * 0.1;
  if (one.likeness < 0) return nearness + 2.5;
  if (one.likeness > SURE || (/^\p{Ll}+(?: |$)/u.test(one.text) && distance > 0)) return 0;
  // A department or a specialty is the likelier reading of a skill's name, while anything else could be the employer.
  const isSubject = one.likeness > 0 || taxonomy.skill(one.text)?.kind === "skill";
  const isQualifier = distance === 0 && one.joint === "comma";
  return nearness - (isSubject ? (isQualifier ? 2 : 0.5) : 0);
}
