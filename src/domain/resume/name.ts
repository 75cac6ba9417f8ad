import type { Span } from "../document.ts";
import { matchesOf } from "../text/searching.ts";
import { readPlace } from "../places/read-place.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { isCapitals, type Line, type Section } from "./lines.ts";
import {
  isCapitalised,
  isDocumentTitle,
  meansSomethingElse,
  type NameShape,
  nameShapeOf,
  startsLikeName,
  withoutSuffix,
} from "./name-shape.ts";
import { CANDIDATE_TITLE, CLOSING } from "./sender-cues.ts";
import { spanAt, spanOf } from "./spans.ts";
import { endsInTitleWord, hasTitleWord } from "./title-words.ts";
import { HONORIFICS, VERBS_OF_A_PERSON } from "../../vocabulary/resume/names.ts";
import { GIVEN_NAME_LABELS, NAME_LABELS, SURNAME_LABELS } from "../../vocabulary/resume/personal.ts";
import { anyOf, letterKey } from "./wording.ts";

interface Clues {
  taxonomy: Taxonomy;
  /** The person's own e-mail addresses and links, which often spell their name. */
  addresses: string[];
  /** Where their contacts are, sorted. */
  contacts: Span[];
  /** Nothing shows that it was meant to name anyone: no contact, and no agency that took the contacts out. */
  mayBeAnonymous: boolean;
}

const LINES_SEARCHED = 250;
const ENOUGH = 3;
const CELL = /[^\s|•·◦♦–—/-](?:(?! [-–—/] | {3})[^\t|•·◦♦])*/g;
/** In letter-spaced text, a run of spaces only parts two words. */
const LETTER_SPACED = /^(?:\S +){2}\S(?: |$)|^\p{sc=Han} +\p{sc=Han}$/u, WIDE_CELL = /[^\t|•·◦♦]+/g;
const RANGE_OF_YEARS = /\b(?:19|20)\d\d ?[–—-] ?(?:19|20)\d\d\b/;
/** Under these, "Name" is that of an employer, a project, a school or a certificate. */
const NAMING_OTHER_THINGS = new Set<Section>(["experience", "projects", "education", "certifications"]);
const BANNER_SCALE = 1.5;
/** Forms allow for several: "Surname(s)", "Vorname(n)". */
const oneOf = (list: string) => `${anyOf(list).replace("姓名", "姓 {0,6}名")}(?: ?\\([sn]\\))?`;
const labelOf = (pattern: string) => new RegExp(`(?:^|\\t|  )(?:${pattern})(?: ?:\\s*|\\t+|$|(?<=名) +)`, "i");
const HALF_LABEL = oneOf(`name; ${GIVEN_NAME_LABELS}; ${SURNAME_LABELS}`);
const NAME_LABEL = labelOf(`${oneOf(NAME_LABELS)}|${HALF_LABEL} ?(?:[/,&]|and|und|et|y) ?${HALF_LABEL}`),
  GIVEN_LABEL = labelOf(oneOf(GIVEN_NAME_LABELS)),
  SURNAME_LABEL = labelOf(oneOf(SURNAME_LABELS));
const HONORIFIC_BEFORE = new RegExp(`\\b${anyOf(HONORIFICS)}\\.? $`);
const PERSON_AFTER = new RegExp(
  `^(?:['’]s\\b| (?:${anyOf(VERBS_OF_A_PERSON)}|[a-z]{3,}ed)\\b(?! (?:my|used|on Rails)\\b))`,
);
const CLAUSE_START = /(?:^|[\n.!?,:;•]|\b(?:where|when|and|as|that)) *$/;

/** The person's name. It is left out when in doubt, as a wrong name is worse than none. */
export function findName(lines: Line[], clues: Clues): NameShape | undefined {
  const searched = lines.slice(0, LINES_SEARCHED);
  return labelledName(searched, clues) ?? likeliestName(searched, clues);
}

function labelledName(lines: Line[], { taxonomy }: Clues): NameShape | undefined {
  const labelled = lines.filter(({ section, text }, i) =>
    (i < 12 || section === "top" || section === "personal") && !NAMING_OTHER_THINGS.has(section) &&
    (text.length < 48 || /[:\t名]| {2}/.test(text))
  );
  const after = (label: RegExp) => {
    for (const line of labelled) {
      const match = label.exec(line.text);
      if (!match) continue;
      const from = match.index + match[0].length,
        source = from < line.text.length ? line : lines[lines.indexOf(line) + 1];
      const skipped = source === line ? from : 0;
      const cell = source?.text.slice(skipped).split(/\t| +\S+ ?:/)[0] ?? "";
      const shape = nameShapeOf(cell, (source?.start ?? 0) + skipped);
      if (shape && !meansSomethingElse(shape, { taxonomy, isInEmail: true })) return shape;
    }
    return undefined;
  };
  const whole = after(NAME_LABEL), given = after(GIVEN_LABEL), surname = after(SURNAME_LABEL) ?? whole;
  return given && surname && surname.words.length <= 2 && !surname.value.includes(given.value)
    ? joined(given, surname)
    : whole ?? [given, surname].find((shape) => shape && shape.words.length > 1);
}

function joined(first: NameShape, second: NameShape): NameShape {
  const value = first.value + (first.value.endsWith("-") ? "" : " ") + second.value;
  return {
    value,
    words: value.split(" "),
    start: Math.min(first.start, second.start),
    end: Math.max(first.end, second.end),
  };
}

function likeliestName(lines: Line[], { taxonomy, addresses, contacts, mayBeAnonymous }: Clues): NameShape | undefined {
  const spelled = letterKey(addresses.join(" "));
  // Further down, a line in the type of the known headings is another heading.
  const headingScales = new Set(lines.filter((line) => line.headingEnd !== undefined).map((line) => line.scale));
  const first = isDocumentTitle(lines[0]?.text ?? "") ? 1 : 0;
  const scales = lines.map(({ scale, text, headingEnd }, i) =>
    scale === 1 || headingEnd !== undefined || i < first ||
      (i > first && headingScales.has(scale) && !spelled.includes(letterKey(text)))
      ? 1
      : scale
  );
  const largest = Math.max(...scales);
  const firstHeading = lines.findIndex((line) => line.headingEnd !== undefined);
  const candidates: { shape: NameShape; score: number; isInEmail: boolean }[] = [];

  for (const [i, line] of lines.entries()) {
    const isOpening = i < 8 && (firstHeading < 0 || i < firstHeading || line.section === "personal");
    const isLarge = line.scale >= 1.25, isLargest = isLarge && (scales[i] ?? 1) >= largest - 0.02;
    const reach = { start: lines[Math.max(0, i - 2)]?.start ?? 0, end: lines[i + 4]?.start ?? Infinity };
    const isNearContacts = contacts.length > 0 && !!spanAt(contacts, reach);
    const standsAlone = line.afterGap && lines[i + 1]?.afterGap !== false;
    const above = lines[i - 1]?.text,
      isAnnounced = !!above && above.length < 28 && (CLOSING.test(above) || (i < 8 && CANDIDATE_TITLE.test(above)));
    // A first line with nothing between it and the contacts is a name even as one word, if no other is found.
    const headsContacts = i === first && isOpening &&
      !!spanAt(contacts, { start: line.start, end: reach.end });
    // Anywhere else, a name has enough points only if an address spells it.
    const mayBeSpelled = () =>
      line.text.length <= 40 && (mayBeInAddress(line, spelled) || mayBeInAddress(lines[i + 1], spelled));
    if (!isOpening && !isLarge && !isNearContacts && !isAnnounced && !(spelled && mayBeSpelled())) continue;

    for (
      const shape of shapesOn(line, { below: lines.slice(i + 1, i + 3), spelled }).flatMap((one) =>
        withoutTitle(one, line)
      )
    ) {
      const keys = shape.words.map(letterKey).filter((key) => key.length > 2);
      const matches = keys.filter((key) => spelled.includes(key)).length;
      const isChinese = /\p{sc=Han}/u.test(shape.value), isOneWord = shape.words.length === 1 && !isChinese;
      const points = (isOpening ? (i <= first ? 3.5 : 3 - i * 0.25) : line.section === "personal" ? 1 : 0) +
        (isAnnounced ? 3 : 0) +
        (isLargest ? 4 : isLarge ? 1.5 : 0) + (line.bold ? 0.25 : 0) +
        (isNearContacts ? (standsAlone && !isOpening ? 1.5 : 1) : 0) +
        Math.min(matches, 2) * 2 + (startsLikeName(shape) ? 1.5 : isChinese ? (isLargest && !isOpening ? -1 : -2) : 0) -
        (isOneWord ? 3.5 : 0) -
        doubtOfCase(shape, { isLargest, isSpelled: matches > 0 }) -
        (shape.words.length > 4 && !isLargest ? 1 : 0) -
        (line.bullet ? 2 : 0) - (RANGE_OF_YEARS.test(line.text) ? 3 : 0) -
        (mayBeAnonymous && isCapitals(shape.value) && !(i === first && hasCaption(lines[i + 1])) ? 1 : 0);
      const isWholeLine = shape.words.length === 1 && shape.start === line.start && isCapitalised(shape) &&
        !line.bullet;
      const score = headsContacts && isWholeLine ? Math.max(points, ENOUGH) : points;
      // A title in large letters, with no contact anywhere, is how an anonymised resume starts.
      const isAnonymous = mayBeAnonymous && isOneWord && !startsLikeName(shape);
      if (
        score >= ENOUGH && !isAnonymous &&
        (!shape.needsProof || matches === 2 ||
          (headsContacts && shape.words.length > 1 && shape.start === line.start) || startsLikeName(shape))
      ) {
        candidates.push({ shape, score, isInEmail: matches > 0 && matches >= keys.length });
      }
    }
  }
  return candidates.sort((a, b) => b.score - a.score).slice(0, 12)
    .find(({ shape, isInEmail }) => !meansSomethingElse(shape, { taxonomy, isInEmail }))?.shape;
}

/** An anonymised resume goes from its title straight to a heading, while a name has a title or an address under it. */
function hasCaption(below?: Line): boolean {
  return below?.section === "top" && below.text.length < 60 && (hasTitleWord(below.text) || /[\d,]/.test(below.text));
}

/** Whether the first three letters of one of a line's words, which may be letter-spaced, stand in `spelled`. */
function mayBeInAddress(line: Line | undefined, spelled: string): boolean {
  const keys = line?.text.match(/\p{L}[\p{L}\p{M}]*/gu)?.map(letterKey) ?? [];
  return keys.some((key, i) => {
    const beginning = (key + (keys[i + 1] ?? "") + (keys[i + 2] ?? "")).slice(0, 3);
    return beginning.length === 3 && spelled.includes(beginning);
  });
}

/** A banner may set a name all in small letters. One with a capital at its start only is a phrase. */
function doubtOfCase(shape: NameShape, { isLargest, isSpelled }: { isLargest: boolean; isSpelled: boolean }): number {
  if (isCapitalised(shape)) return 0;
  if (!isLargest) return 3;
  return isSpelled || !/\p{Lu}/u.test(shape.value) ? 0 : 6;
}

/** A title may follow the name with only a space between: the first two words are then a candidate too. */
function withoutTitle(shape: NameShape, line: Line): NameShape[] {
  if (shape.words.length < 3 || !endsInTitleWord(shape.value)) return [shape];
  const words = shape.words.slice(0, 2), value = words.join(" ");
  const isWritten = line.text.startsWith(value, shape.start - line.start);
  return isWritten
    ? [shape, { value, words, start: shape.start, end: shape.start + value.length, needsProof: true }]
    : [shape];
}

function shapesInCells(line: Line): NameShape[] {
  const skipped = Math.max(0, (line.headingEnd ?? 0) - line.start);
  const cells = [...line.text.slice(skipped).matchAll(LETTER_SPACED.test(line.text) ? WIDE_CELL : CELL)].slice(0, 4);
  return cells.flatMap((cell) => nameShapeOf(cell[0], line.start + skipped + cell.index) ?? []);
}

function openingShape(line: Line): NameShape | undefined {
  const shape = line.headingEnd === undefined ? shapesInCells(line)[0] : undefined;
  return shape?.start === line.start ? shape : undefined;
}

/** In very large type a name runs over two or three lines. Longest first. */
function wrappedNames(first: NameShape, { scale, below }: { scale: number; below: Line[] }): NameShape[] {
  const names = [first];
  for (const line of below) {
    const next = scale >= BANNER_SCALE && line.scale === scale && openingShape(line);
    if (!next || next.words.length > 3) break;
    names.unshift(joined(names[0] ?? first, next));
  }
  return names.slice(0, -1);
}

function shapesOn(line: Line, { below, spelled }: { below: Line[]; spelled: string }): NameShape[] {
  const shapes = shapesInCells(line), [first, second] = shapes, [under] = below;
  if (!first || /\p{sc=Han}/u.test(first.value)) return shapes;
  const wrapped = wrappedNames(first, { scale: line.scale, below });
  if (wrapped.length) return [...wrapped, ...shapes];
  // A first name and a surname may each have a line or a cell of their own.
  const isAlike = under &&
    (under.scale >= line.scale * 0.85 || (under.scale >= 1.25 && spelled.includes(letterKey(under.text))));
  const next = second ?? (isAlike ? openingShape(under) : undefined);
  const isHalf = first.words.length === 1 && !first.needsProof && !isDocumentTitle(first.value) &&
    (line.scale >= 1.25 || !next || spelled.includes(letterKey(next.value)) || !readPlace(next.value));
  if (next && isHalf && next.words.length <= (line.scale >= 1.25 ? 2 : 1)) return [joined(first, next), ...shapes];
  // "DOE, Jane"
  const rest = /^[^ ,]+, +(?=\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}*\.?)?(?:,? (?:[JS]r\.?|I[IV]I?))?$)/u.exec(line.text)?.[0]
    .length;
  const given = rest ? nameShapeOf(line.text.slice(rest), line.start + rest) : undefined;
  if (!given || readPlace(given.value)) return shapes;
  const bare = withoutSuffix([...first.words, ...given.words]).slice(first.words.length);
  const words = [...bare, ...first.words, ...given.words.slice(bare.length)];
  return [{ ...joined(given, first), words, value: words.join(" ") }];
}

/** Every place where the text names the person: in full anywhere, and by one name where a person is plainly meant. */
export function findNameAgain(text: string, { words }: Pick<NameShape, "words">): Span[] {
  const patternOf = (word: string) => word.replaceAll(".", "\\.?"), parts = withoutSuffix(words).map(patternOf);
  const suffix = words.slice(parts.length).map((word) => `(?:,? ${patternOf(word)})?`).join("");
  const first = parts[0] ?? "", last = parts.at(-1) ?? "";
  // Someone who gives only "Ruby" for a name may still know the language.
  const forms = [parts.length > 1 || /\p{sc=Han}/u.test(first) ? parts.join("\\s{1,3}") : "(?!)"];
  if (parts.length > 1) {
    forms.push(`${first}\\s{1,3}${last}`, `${last},? ${first}`, `${first[0]}\\. ?${last}`, `${last}, ${first[0]}\\.`);
  }
  const pattern = new RegExp(`(?<![a-zà-ÿ])(?:(${forms.join("|")})${suffix}|${first}|${last})(?![a-zà-ÿ])`, "gi");
  return matchesOf(pattern, text).flatMap((match) => {
    const span = spanOf(match);
    const before = text.slice(Math.max(0, span.start - 12), span.start), after = text.slice(span.end, span.end + 32);
    const isInPageHeader = /(?:^|\n) *$/.test(before) &&
      /^[ \t,|–—-]+(?:page|p\.|resume|cv|\d+ ?(?:\/|of))\b/i.test(after);
    const isPerson = match[1] !== undefined || HONORIFIC_BEFORE.test(before) || isInPageHeader ||
      (/^\p{Lu}/u.test(match[0]) && CLAUSE_START.test(before) && PERSON_AFTER.test(after));
    return isPerson ? [span] : [];
  });
}
