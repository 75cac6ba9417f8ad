import type { Span } from "../document.ts";
import { endsLater, namesOtherStudy, remarksAgainst, wordsAgainst } from "./awarded.ts";
import type { Dates } from "./dates.ts";
import { type DegreeMention, findDegrees } from "./degrees.ts";
import { isProse, type Part, partsOf } from "./heading-parts.ts";
import { withPlaces } from "./heading-places.ts";
import { blocksOf, type Line, tidy } from "./lines.ts";
import { DEGREES, type Education, type ResumeReading } from "./profile.ts";
import { overlaps, spaces, spanAt, spansAt } from "./spans.ts";
import { hasTitleWord, namesSchool } from "./title-words.ts";

export interface Studies {
  education: Education[];
  /** The highest degree that was awarded. */
  degree?: ResumeReading["degree"];
  /** The entries that were not finished, by index. */
  unawarded: number[];
  /** Where schools are named. */
  institutions: Span[];
}

interface Entry {
  degree?: DegreeMention;
  institution?: Span;
  dates?: Dates;
  /** A phrase that is neither, which is the school or the subject when that is not found. */
  spare?: Part;
  /** Such a phrase on the next line. With no degree and no school, one of the two is a course and one its provider. */
  secondSpare?: Part;
  unfinished?: boolean;
}

const MOST_ENTRIES = 20, MOST_LINES = 120;
const BEFORE_DEGREE = /(?:;|[)\d],) $/;
const GRADUATED = /^(?:I )?graduated? (?:from|of) (?:the )?/i, BEFORE_DATE = / in(?= (?:\w+ )?\d{4})/;
const GRADE = /^(?:c?gpa|grade|note|minor|thesis|honou?rs|expected|graduat|coursework|relevant)|cum laude/i;
/** With no word breaks, a sentence about a prize for postgraduates would seem to name a degree. */
const CHINESE_SENTENCE = /(?<!\p{sc=Han})(?![^ ]{0,12}(?:大学|学院))\p{sc=Han}{14,}/gu;

export function findStudies(
  lines: Line[],
  resume: { text: string; letters: Span; dates: Dates[]; roles: Span[]; asOf: string },
): Studies {
  const { text, letters, dates, roles, asOf } = resume;
  const outsideRoles = lines.filter((line) => !spanAt(roles, line));
  const listed = outsideRoles.filter((line) => line.section === "education").slice(0, MOST_LINES);
  let entries = blocksOf(listed).flatMap((block) => entriesIn(block, { dates, amongStudies: true }));
  const elsewhere = outsideRoles.filter((line) => line.section !== "education" && line.section !== "projects");
  const stated = entries.some(({ degree }) => degree) ? [] : statedDegrees(elsewhere.slice(0, MOST_LINES * 2), letters);
  if (!entries.length) {
    const around = elsewhere.filter((line, i) =>
      spanAt(stated, line) ||
      (namesSchool(line.text) && [elsewhere[i - 1], elsewhere[i + 1]].some((one) => one && spanAt(stated, one)))
    );
    entries = entriesIn(around, { dates, amongStudies: false }).filter(({ institution, dates }) =>
      institution ?? dates
    );
  }
  entries = entries.slice(0, MOST_ENTRIES);

  const unawarded = entries.filter(({ dates, unfinished }) => unfinished || endsLater(dates, asOf));
  const notHeld = unawarded.flatMap(({ degree }) => degree ?? []);
  const held = [...entries.flatMap(({ degree }) => degree ?? []), ...stated].filter((one) => !spanAt(notHeld, one));
  const [highest] = held.sort((a, b) => DEGREES.indexOf(b.level) - DEGREES.indexOf(a.level));
  return {
    education: entries.map((entry) => educationOf(entry, text)),
    degree: highest && { level: highest.level, span: { start: highest.start, end: highest.end } },
    unawarded: unawarded.map((entry) => entries.indexOf(entry)),
    institutions: entries.flatMap(({ institution }) => institution ?? []),
  };
}

/** Degrees that a summary or the letters after a name claim. */
function statedDegrees(lines: Line[], letters: Span): DegreeMention[] {
  return lines.flatMap((line) => {
    const found = overlaps(line, letters) ? degreesAfterName(line, letters) : findDegrees(line.text);
    return found.filter((one) => !wordsAgainst(line.text, one, { amongStudies: false })).map((one) =>
      placedOn(line, one)
    );
  });
}

/** There "MD" is no state, but "MA" is as often a medical assistant. */
function degreesAfterName({ text, start }: Line, letters: Span): DegreeMention[] {
  const to = letters.end - start, isSure = ({ start, end }: Span) => text.slice(start, end) !== "MA";
  const own = findDegrees(text.slice(0, to).replaceAll(",", "|"), { amongStudies: true }).filter(isSure);
  return [...own, ...findDegrees(text).filter((one) => !spanAt(own, one))].sort((a, b) => a.start - b.start);
}

const placedOn = (line: Line, { level, start, end }: DegreeMention): DegreeMention => (
  { level, start: line.start + start, end: line.start + end }
);

/** Gives each its own line where one holds several degrees: "BSN (2018), MSN (expected 2028)". */
function atEachDegree(line: Line, options: { amongStudies: boolean }): Line[] {
  const cuts = findDegrees(line.text, options).slice(1).map(({ start }) => start)
    .filter((start) => BEFORE_DEGREE.test(line.text.slice(0, start)));
  return [0, ...cuts].map((from, i) => {
    const text = line.text.slice(from, cuts[i]).trimEnd(), start = line.start + from;
    return cuts.length
      ? { ...line, ...i > 0 && { afterGap: false, headingEnd: undefined }, text, start, end: start + text.length }
      : line;
  });
}

/** "Graduated from Elm High School" is an entry, although it reads as a sentence. */
function fromSchool(line: Line): Line {
  const lead = GRADUATED.exec(line.text)?.[0].length;
  return lead ? { ...line, text: line.text.slice(lead).replace(BEFORE_DATE, spaces), start: line.start + lead } : line;
}

/** An entry ends where one of its fields comes a second time. */
function entriesIn(lines: Line[], options: { dates: Dates[]; amongStudies: boolean }): Entry[] {
  const entries: Entry[] = [];
  for (const line of lines.flatMap((one) => atEachDegree(fromSchool(one), options))) {
    const found = entryOn(line, options), last = entries.at(-1);
    const repeats = (["degree", "institution", "dates"] as const).some((field) => found[field] && last?.[field]) ||
      (last?.degree && found.dates && found.spare && namesOtherStudy(found.spare.text)) ||
      (last?.degree && last.spare && last.dates && found.institution && found.unfinished);
    // "Expected: June 2028" and "57 credits toward the degree" repeat a field, and still speak of the entry above.
    const isAboutLast = !found.institution && (found.degree?.level ?? last?.degree?.level) === last?.degree?.level;
    if (last && found.unfinished && isAboutLast && !line.afterGap && !(found.degree && found.dates)) {
      last.unfinished = true;
    }
    const isComplete = last?.degree && last.institution && line.afterGap && (found.dates?.to ?? found.spare);
    if (last && !repeats && !isComplete) {
      entries[entries.length - 1] = {
        secondSpare: last.spare && found.spare,
        ...found,
        ...last,
        unfinished: last.unfinished || found.unfinished,
      };
    } else if (Object.keys(found).length) entries.push(found);
  }
  return entries.filter(({ degree, institution, dates, spare }) => degree ?? institution ?? (dates?.to && spare));
}

function entryOn(line: Line, { dates, amongStudies }: { dates: Dates[]; amongStudies: boolean }): Entry {
  const all = partsOf(line, dates).slice(0, 12);
  const wording = /[^ -ÿ]/.test(line.text) ? line.text.replace(CHINESE_SENTENCE, spaces) : line.text;
  const written = findDegrees(wording, { amongStudies }), degrees = written.map((one) => placedOn(line, one));
  const [mention] = degrees, opening = all[0];
  const isRemark = opening && ((line.bullet && !line.afterGap) || isProse(opening) || GRADE.test(opening.text)) &&
    !spanAt(degrees, opening);
  const dated = spansAt(dates, line)[0];
  if (isRemark && !(line.bullet && namesSchool(opening.text) && !isProse(opening))) {
    const isDated = dated && (dated.to ?? GRADE.test(opening.text));
    return { ...isDated && { dates: dated }, ...remarksAgainst(line.text) && { unfinished: true } };
  }

  const parts = withPlaces(all).filter((part) => spanAt(degrees, part) || (!part.kind && !GRADE.test(part.text)));
  const awarded = mention && parts.find((part) => part.end > mention.start);
  const school = parts.find((part) => part !== awarded && namesSchool(part.text));
  const [degree, attached] = mention && awarded ? splitOffSchool(awarded, { mention, school }) : [];
  // LinkedIn repeats a degree in short before its subject: "Bachelor of Arts - BA, History".
  const [next, afterNext] = awarded ? parts.slice(parts.indexOf(awarded) + 1) : [];
  const isEcho = !!next && next.text.length < 7 && spanAt(degrees, next)?.level === mention?.level;
  const subject = isEcho ? afterNext : next, isBare = degree && mention && (isEcho || degree.end - mention.end < 16);
  const hasSubject = isBare && subject?.joint === "comma" && subject !== school &&
    (!!school || isEcho || (mention.end - mention.start > 6 && parts.length === 2));
  const spare = parts.find((part) =>
    part !== awarded && part !== school && !(hasSubject && (part === subject || part === next))
  );
  const institution = school ?? attached;
  const isUnfinished = mention
    ? wordsAgainst(line.text, written[0]!, { amongStudies })
    : [line, ...school ? all : []].some(({ text }) => remarksAgainst(text));
  return {
    ...degree && mention &&
      { degree: { level: mention.level, start: degree.start, end: hasSubject ? subject.end : degree.end } },
    ...institution && { institution: { start: institution.start, end: institution.end } },
    ...dated && { dates: dated },
    ...spare && !isProse(spare) && { spare },
    ...isUnfinished && { unfinished: true },
  };
}

/** "Ohio State University Bachelor of Arts" has no punctuation to part the school from the degree. */
function splitOffSchool(part: Part, { mention, school }: { mention: Span; school?: Part }): [Span, Span?] {
  const before = part.text.slice(0, Math.max(0, mention.start - part.start));
  const end = Math.max(part.end, mention.end);
  if (!school && namesSchool(before)) return [{ start: mention.start, end }, { start: part.start, end: mention.start }];
  const after = part.text.slice(mention.end - part.start);
  const isSchoolAfter = !school && /^ (?!Of |In )\p{Lu}/u.test(after) && namesSchool(after) &&
    !/ (?:of|in)$/i.test(part.text.slice(0, -after.length));
  return isSchoolAfter
    ? [{ start: part.start, end: mention.end }, { start: mention.end, end }]
    : [{ start: part.start, end }];
}

function educationOf(entry: Entry, text: string): Education {
  const { degree, dates, secondSpare } = entry;
  let { institution, spare } = entry;
  if (!degree && !institution && spare && secondSpare && hasTitleWord(spare.text) !== hasTitleWord(secondSpare.text)) {
    [spare, institution] = hasTitleWord(spare.text) ? [spare, secondSpare] : [secondSpare, spare];
  }
  const field = (span?: Span) => span && tidy(text.slice(span.start, span.end));
  const fields = {
    degree: field(degree ?? (institution ? spare : undefined)),
    level: degree?.level,
    institution: field(institution ?? spare),
    start: dates?.to && dates.from,
    end: dates?.to ?? dates?.from,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}
