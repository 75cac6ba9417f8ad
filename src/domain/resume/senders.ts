/** The people in a resume's wrapping: an agency's consultant who sent it, and the addressee of a covering letter. */
import type { Span } from "../document.ts";
import { letterhead } from "./letterhead.ts";
import { type Line, wordsIn } from "./lines.ts";
import {
  CANDIDATE,
  cardUnder,
  CLOSING,
  isApplicant,
  nameIn,
  namesAgency,
  type Resume,
  SALUTATION,
  SENDER,
  turnsToApplicant,
} from "./sender-cues.ts";
import { merged, spanAt, spansAt } from "./spans.ts";
import { thirdParties } from "./third-parties.ts";
import { namesOrganisation } from "./title-words.ts";
import { type Verdict, whoseHead } from "./whose-head.ts";
import * as words from "../../vocabulary/resume/senders.ts";
import { letterKey, wordsOf } from "./wording.ts";

const OPENING_LINES = 40, FOOTER_LINES = 6;
const CAPTION = /^(?:your|Ihre?|votre|su) [^:]*$/i;
const AGENCY_PHRASE = wordsOf(words.AGENCY_PHRASES);

/** Where those people and their contacts are given, sorted and without overlaps; and whether one may be the applicant. */
export function findSenders(resume: Resume): { senders: Span[] } & Omit<Verdict, "others"> {
  const worded = merged([
    ...letterhead(resume),
    ...labelledSenders(resume),
    ...thirdParties(resume),
    ...footer(resume),
    ...letterParties(resume),
  ]);
  const { others, ...verdict } = whoseHead({ ...resume, lines: resume.lines.filter((line) => !spanAt(worded, line)) });
  const spans = merged([...worded, ...others]);
  if (!spans.length) return { senders: spans, ...verdict };
  // A letterhead comes again on each page.
  const said = new Set(resume.lines.filter((line) => spanAt(spans, line)).map(({ text }) => text));
  const repeats = resume.lines.filter((line) =>
    said.has(line.text) && line.start > (spans[0]?.start ?? 0) && !spanAt(spans, line) &&
    (spanAt(resume.contacts, line) ?? SENDER.test(line.text))
  );
  return { senders: merged([...spans, ...repeats]), ...verdict };
}

/** "Submitted by Jo Bloggs", with the lines of contacts under it. */
function labelledSenders(resume: Resume): Span[] {
  const { lines, dates, contacts } = resume;
  return lines.flatMap((line, at) => {
    const isInWrapping = line.section === "top" || line.section === "personal";
    if (line.bullet || !(isInWrapping || at >= lines.length - FOOTER_LINES || hasContactNear(at, resume))) return [];
    const label = SENDER.exec(line.text), isRemark = !label && AGENCY_PHRASE.test(line.text);
    if ((!label && !isRemark) || spansAt(dates, line).some(({ to }) => to)) return [];
    const from = label ? label.index + label[0].length : 0, value = line.text.slice(from).trim();
    // "Consultant" in a cell of its own may be the applicant's title, beside their own contacts.
    const mark = label?.groups?.mark;
    if (mark === "\t" && (label?.index || !(nameIn(value, resume) ?? namesAgency(value)))) return [];
    if (mark && value && !nameIn(value, resume) && !namesAgency(value) && !spanAt(contacts, line)) return [];

    const other = CANDIDATE.exec(line.text.slice(from)), start = startOfSender(at, resume, { label, value });
    const own = { start, end: label && other ? line.start + from + other.index : line.end };
    const card = cardUnder(at, resume, {
      isNamed: !!value && !value.endsWith(":") && !namesAgency(value.split(",")[0] ?? ""),
    });
    if (!isInWrapping && ![own, ...card].some((span) => spanAt(contacts, span))) return [];
    if (!line.text.includes("\t") || (own.start <= line.start && own.end === line.end)) {
      // What stands over the consultant names the agency, if the applicant comes only after both.
      const above = at <= 3 ? lines.slice(0, at).filter(({ end }) => end <= start) : [],
        next = lines[at + card.length + 1];
      const isLetterhead = next && isApplicant(next, resume) && !above.some((one) => isApplicant(one, resume));
      return [...isLetterhead ? above : [], own, ...card];
    }
    return [own, ...card.flatMap((one) => cellOf(one, own.start === line.start ? "first" : "last"))];
  });
}

/** "Your consultant" may follow the name as its caption, on the same line or the next. */
function startOfSender(at: number, resume: Resume, found: { label: RegExpExecArray | null; value: string }): number {
  const { label, value } = found, line = resume.lines[at] as Line, named = label?.index ? line : resume.lines[at - 1];
  const isCaption = !!label && CAPTION.test(label[0]) && !nameIn(value || (resume.lines[at + 1]?.text ?? ""), resume) &&
    !/^\p{Lu}\p{Ll}+(?:$|[ ,])/u.test(value);
  return isCaption && named && !turnsToApplicant(named) && nameIn(named.text, resume)
    ? named.start
    : line.start + (label?.index ?? 0);
}

function hasContactNear(at: number, { lines, contacts }: Resume): boolean {
  return contacts.length > 0 &&
    !!spanAt(contacts, { start: lines[at]?.start ?? 0, end: lines[at + 3]?.end ?? Infinity });
}

function cellOf({ text, start, end }: Line, side: "first" | "last"): Span[] {
  if (!text.includes("\t")) return side === "first" ? [{ start, end }] : [];
  return [
    side === "first" ? { start, end: start + text.indexOf("\t") } : { start: start + text.lastIndexOf("\t"), end },
  ];
}

/** An agency's name and contacts at the very end. An employer there would have dates beside it. */
function footer(resume: Resume): Span[] {
  const { lines, contacts, dates } = resume, last = lines.slice(Math.max(3, lines.length - FOOTER_LINES));
  const at = last.findLastIndex(({ text, bullet }) => !bullet && namesAgency(text));
  if (
    at < 0 || last.slice(at).some((line) => line.headingEnd !== undefined || spansAt(dates, line).some(({ to }) => to))
  ) return [];
  if (!last.slice(at, at + 3).some((line) => spanAt(contacts, line))) return [];
  const gap = last.findLastIndex((line, i) => i <= at && line.afterGap);
  const isCard = gap >= 0 && at - gap <= 2 &&
    !last.slice(gap, at).some((line) => line.headingEnd ?? spanAt(dates, line));
  return isCard ? last.slice(gap) : spanAt(contacts, last[at] as Line) ? last.slice(at) : [];
}

/** A covering letter's addressee, or the whole letter where an agency wrote it. */
function letterParties(resume: Resume): Span[] {
  const { lines } = resume;
  const at = lines.slice(0, OPENING_LINES).findIndex(({ text }) => SALUTATION.test(text)), salutation = lines[at];
  if (!salutation) return [];
  const closing = lines.findIndex(({ text }, i) => i > at && i < at + OPENING_LINES && CLOSING.test(text));
  const signature = closing < 0
    ? []
    : [...lines.slice(closing + 1, closing + 2), ...cardUnder(closing + 1, resume, { isNamed: true })];
  const body = lines.slice(at, closing + 1).map(({ text }) => text).join(" ");
  if (AGENCY_PHRASE.test(body) && !/\b(?:my (?:CV|resume|application)|(?:call|contact|reach) me)\b/i.test(body)) {
    return [...lines.slice(0, closing + 1), ...signature];
  }

  const signer = letterKey(nameIn(signature[0]?.text ?? "", resume)?.words[0] ?? "") || undefined;
  const greeted = salutation.text.length < 60 ? wordsIn(salutation.text).slice(1).at(-1) : undefined;
  const above = lines.slice(0, at).filter((line) => line.section === "top" || line.section === "personal");
  const isSigner = ({ text }: Line) => !!signer && letterKey(text).includes(signer);
  const first = above.findIndex((line, i) =>
    !isSigner(line) && !spanAt(resume.contacts, line) && (
      (!!greeted && wordsIn(line.text).includes(greeted)) || /^(?:to|attn|attention|fao)\b/i.test(line.text) ||
      (!!signer && (i === 0 || line.afterGap) && !!nameIn(line.text, resume)) ||
      (line.afterGap && namesOrganisation(line.text))
    )
  );
  const end = above.findIndex((line, i) => i > first && (line.afterGap || isSigner(line)));
  return [...first < 0 ? [] : above.slice(first, end < 0 ? undefined : end), ...greeted ? [salutation] : []];
}
