import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Dates } from "./dates.ts";
import { findDegrees } from "./degrees.ts";
import { isProse, type Part, partsOf, withPlaces } from "./heading-parts.ts";
import { blocksOf, type Line, type Section, tidy } from "./lines.ts";
import type { Role } from "./profile.ts";
import { type HeadingLine, readRoleHeading, type RoleHeading, type Slot } from "./role-heading.ts";
import { spansAt } from "./spans.ts";
import { endsInTitleWord, hasTitleWord, namesSchool } from "./title-words.ts";
import { BREAKS } from "./vocabulary/roles.ts";
import { wordsOf } from "./wording.ts";

/** A role and where the resume tells of it. Its own span runs from its heading to the end of its description. */
export interface FoundRole extends Span {
  role: Role;
  heading: Span;
  employer?: Span;
}

interface Resume {
  text: string;
  dates: Dates[];
  taxonomy: Taxonomy;
}

/** The line that an entry is found by: the one with its dates, or with its title when it has none. */
interface Anchor {
  at: number;
  dates?: Dates;
}

const MOST_ROLES = 60, MOST_ANCHORS = 150, REACH = 3;
const BREAK = wordsOf(BREAKS);
/** Dates under these headings are not those of a job. */
const WITHOUT_ROLES = new Set<Section>(["projects", "certifications", "referees", "volunteering"]);

/** The jobs in a resume, in its own order. Unpaid work stands in for them only where there is none. */
export function findRoles(lines: Line[], resume: Resume): FoundRole[] {
  const blocks = blocksOf(lines);
  const under = (wanted: (section: Section) => boolean) => {
    const roles: FoundRole[] = [];
    for (const block of blocks) {
      if (roles.length < MOST_ROLES && wanted(block[0]?.section ?? "top")) {
        roles.push(...new Entries(block, resume).roles());
      }
    }
    return roles.slice(0, MOST_ROLES);
  };
  const paid = under((section) => !WITHOUT_ROLES.has(section));
  return paid.length ? paid : under((section) => section === "volunteering");
}

/** The entries under one heading. */
class Entries {
  readonly #lines: Line[];
  readonly #resume: Resume;
  readonly #isWork: boolean;
  readonly #parts = new Map<number, Part[] | undefined>();

  constructor(lines: Line[], resume: Resume) {
    this.#lines = lines;
    this.#resume = resume;
    this.#isWork = lines[0]?.section === "experience" || lines[0]?.section === "volunteering";
  }

  roles(): FoundRole[] {
    const anchors = this.#anchors().slice(0, MOST_ANCHORS);
    const datesComeFirst = this.#linesAround(anchors[0]?.at ?? 0, { step: -1, limit: -1 }).length === 0;
    const found: FoundRole[] = [];
    let claimed = -1, usual: Slot | undefined, group: Span | undefined;

    for (const [i, { at, dates }] of anchors.entries()) {
      const above = this.#linesAround(at, { step: -1, limit: claimed });
      const below = this.#linesAround(at, { step: 1, limit: anchors[i + 1]?.at ?? this.#lines.length });
      const touchesNext = at + below.length + 1 === anchors[i + 1]?.at;
      if (datesComeFirst) above.forEach((line) => line.doubt += 2);
      else below.forEach((line) => line.doubt += touchesNext ? 1.5 : 0.5);
      const around = [...above.reverse(), { parts: this.#headingParts(at) ?? [], offset: 0, doubt: 0 }, ...below];
      const heading = readRoleHeading(around, { taxonomy: this.#resume.taxonomy, usual });
      const offsets = [0, heading.title?.offset ?? 0, heading.employer?.offset ?? 0];
      const first = at + Math.min(...offsets), last = at + Math.max(...offsets);
      const start = this.#lines[first]?.start ?? 0, previous = found.at(-1);
      const isRole = this.#isRole(heading, { dates, lines: this.#lines.slice(first, last + 1) });
      if (previous && (isRole || dates?.to)) previous.end = Math.min(previous.end, start);
      claimed = isRole ? last : at;
      if (!isRole) continue;

      // An employer's name over several titles is given once, and may have the dates of them all.
      if (previous && !previous.role.title && !heading.employer && covers(previous.role, dates)) found.pop();
      if (heading.employer) group = heading.employer.offset < (heading.title?.offset ?? 1) ? named(heading) : undefined;
      if (heading.isSure) usual = heading.title;
      const employer = named(heading) ?? (heading.employer ? undefined : group);
      const role = this.#role({ title: heading.title, employer, dates });
      const titleLine = this.#lines[at + (heading.title?.offset ?? 0)];
      const end = this.#lines[this.#headingParts(last) ? last : first]?.end ?? start;
      found.push({
        role,
        start,
        end: this.#lines.at(-1)?.end ?? end,
        heading: { start, end: Math.max(end, titleLine?.end ?? 0) },
        employer,
      });
    }
    return found;
  }

  #anchors(): Anchor[] {
    const dated = this.#lines.flatMap((line, at) => {
      const here = spansAt(this.#resume.dates, line).filter(({ start }) => start >= line.start);
      const dates = here.find(({ to }) => to) ?? (this.#isWork ? here[0] : undefined);
      return dates && this.#setsOff(dates, at) ? [{ at, dates }] : [];
    });
    if (dated.length || !this.#isWork) return dated;
    let last = -2;
    return this.#lines.flatMap((line, at) => {
      const isTitle = !line.bullet && at > last + 1 &&
        this.#headingParts(at)?.some(({ text }) => endsInTitleWord(text) && /^[^\p{Ll}]/u.test(text));
      return isTitle ? [{ at: last = at }] : [];
    });
  }

  /** Whether the dates head an entry, and are not part of a sentence. */
  #setsOff(dates: Dates, at: number): boolean {
    const line = this.#lines[at] as Line;
    const before = line.text.slice(0, dates.start - line.start), after = line.text.slice(dates.end - line.start);
    const isCell = /(?:^|\t) *$/.test(before) && /^ *(?:\t|$)/.test(after);
    if (isCell) return true;
    if (/\b(?:in|of|for|by|since|during|the|en|im|and)[ \n]$/i.test(before) && !dates.to) return false;
    const parts = this.#headingParts(at);
    if (dates.to) return !!parts || (before === "" && !line.bullet && !/^[ ,.]*\p{Ll}/u.test(after));
    const isAtEdge = /^[ ([]*$/.test(before) || /^[ )\]]*(?:$|[\t|]|Company)/.test(after);
    return !line.bullet && isAtEdge &&
      !!parts?.some(({ text, kind }) => kind === "placeholder" || hasTitleWord(text) || line.bold);
  }

  /** The phrases of a line up to where a description starts, or nothing when all of it is description. */
  #headingParts(at: number): Part[] | undefined {
    if (!this.#parts.has(at)) {
      const line = this.#lines[at] as Line, all = partsOf(line, this.#resume.dates).slice(0, 12);
      const prose = all.findIndex(isProse), parts = prose < 0 ? all : all.slice(0, prose);
      const isDated = spansAt(this.#resume.dates, line).some(({ to }) => to);
      const hasTitle = parts.some(({ text, kind }) => kind || hasTitleWord(text));
      const isDescription = (prose >= 0 && !(hasTitle && (isDated || all[prose]?.joint === "cell"))) ||
        (line.bullet && !((isDated || line.bold) && hasTitle)) ||
        (!isDated && /^\p{Ll}.*[.,;]$/u.test(line.text));
      this.#parts.set(at, isDescription ? undefined : withPlaces(parts));
    }
    return this.#parts.get(at);
  }

  /** The lines next to an anchor, nearest first, up to a description or the limit. */
  #linesAround(at: number, { step, limit }: { step: 1 | -1; limit: number }): HeadingLine[] {
    const found: HeadingLine[] = [];
    let doubt = 0;
    for (let i = at + step; i !== limit && this.#lines[i] && found.length < REACH; i += step) {
      const parts = this.#headingParts(i), line = this.#lines[i] as Line;
      if (!parts || (line.headingEnd ?? 0) >= line.end) break;
      if (this.#lines[step > 0 ? i : i + 1]?.afterGap) doubt += 1.2;
      const isSentence = /\p{Ll}{4}\.$/u.test(line.text) && parts.length < 3;
      found.push({ parts, offset: i - at, doubt: doubt + (isSentence ? 2.5 : 0.3) });
      if (parts.some(({ kind }) => kind !== "place")) doubt += 0.6;
    }
    return step > 0 ? [...found, ...this.#labelledBelow(at, { from: at + found.length + 1, limit })] : found;
  }

  /** A form such as Europass names the employer only after the description. */
  #labelledBelow(at: number, { from, limit }: { from: number; limit: number }): HeadingLine[] {
    return this.#lines.slice(from, Math.min(limit, from + 10)).flatMap((line, i) => {
      const part = /^[^:\t]{2,40}[:\t]/.test(line.text) ? this.#headingParts(from + i)?.[0] : undefined;
      return part?.kind === "employer" && from + i + 1 < limit - 1 + Number(limit === this.#lines.length) * 2
        ? [{ parts: [part], offset: from + i - at, doubt: 2 }]
        : [];
    });
  }

  #isRole({ title, employer, isSure }: RoleHeading, { dates, lines }: { dates?: Dates; lines: Line[] }): boolean {
    const titleText = title ? this.#resume.text.slice(title.start, title.end) : "";
    if (BREAK.test(titleText)) return false;
    const section = lines[0]?.section, hasDegree = () => lines.some((line) => findDegrees(line.text).length > 0);
    if (this.#isWork) {
      if (!isSure && (/^student\b/i.test(titleText) || hasDegree()) && employer?.kind !== "placeholder") return false;
      return !!dates?.to || isSure || employer?.kind === "placeholder";
    }
    if (!isSure || hasDegree() || /\b(?:member|student|volunteer)\b/i.test(titleText)) return false;
    if (section === "top" || section === "achievements") return true;
    const isAtSchool = lines.some((line) => namesSchool(line.text));
    if (section === "education") {
      return !!employer && !isAtSchool &&
        !this.#lines.some((line) =>
          line.start < (lines[0]?.start ?? 0) && line.end > (lines[0]?.start ?? 0) - 4 && namesSchool(line.text)
        );
    }
    return section === "other" || section === "interests" ? employer?.kind === "placeholder" : !!employer;
  }

  #role({ title, employer, dates }: { title?: Span; employer?: Span; dates?: Dates }): Role {
    const field = (span: Span) => tidy(this.#resume.text.slice(span.start, span.end)).replace(/(?<=\p{Ll}{4})\.$/u, "");
    return {
      ...title && { title: field(title) },
      ...employer && { employer: field(employer) },
      ...dates && { start: dates.from, end: dates.to ?? dates.from },
    };
  }
}

function named({ employer }: RoleHeading): Span | undefined {
  return employer && employer.kind !== "placeholder" ? { start: employer.start, end: employer.end } : undefined;
}

function covers({ start = "", end = "" }: Role, dates?: Dates): boolean {
  return !!dates && start.slice(0, 4) <= dates.from.slice(0, 4) && (dates.to ?? "").slice(0, 4) <= end.slice(0, 4);
}
