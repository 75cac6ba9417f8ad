/** A header over the applicant's own, with no label to say that it is a sender's. */
import type { Span } from "../document.ts";
import { compatibleNames, nameKey } from "../people/names.ts";
import { companyOf, isPrivateAddress } from "./emails.ts";
import { type Line, wordsIn } from "./lines.ts";
import { isDocumentTitle, type NameShape, startsLikeName } from "./name-shape.ts";
import type { ResumeReading } from "./profile.ts";
import {
  AGENCY_WORD,
  CANDIDATE,
  isApplicant,
  LONGEST_CARD,
  NAME_LABEL,
  nameIn,
  namesAgency,
  type Resume,
  SALUTATION,
  SENDER,
  spells,
  turnsToApplicant,
} from "./sender-cues.ts";
import { spanAt, spansAt } from "./spans.ts";
import { endsInTitleWord, isTitleWord, namesOrganisation } from "./title-words.ts";
import { CREDENTIALS } from "../../vocabulary/resume/names.ts";
import * as words from "../../vocabulary/resume/senders.ts";
import { anyOf, ByLetters, letterKey, wordsOf } from "./wording.ts";

const AGENCY_DOMAIN = new RegExp(`@[\\w.-]{0,40}${anyOf(words.AGENCY_WORDS)}`, "i");
export const NO_COMPANY = new RegExp(
  `@(?:[\\w-]+\\.)*${anyOf(words.NO_COMPANY_DOMAINS)}(?:\\.[a-z]{2})?(?!\\.?[\\w-])`,
  "i",
);
const LETTERS = ByLetters.of(CREDENTIALS);
export const RECRUITER = wordsOf(words.RECRUITER_TITLES);
const RECRUITING = wordsOf(words.RECRUITING_WORK);
const [THING, GONE] = [anyOf(words.WITHHELD_THINGS), anyOf(words.WITHHELD)];
const WITHHELD = new RegExp(`^\\W?(?:${THING}[\\W_]{1,4}${GONE}|${GONE} ${THING}|anonym\\S+ \\S+$|redacted\\W?$)`, "i");
const INITIALS = /^(?:\p{Lu}\. ?){2,3}$/u;
const CELL_BREAK = /[\t|•·,]| [-–—] | at /;

/** The opening lines, down to the last contact before a heading or another person. */
interface Top {
  card: Line[];
  /** The name on the card. */
  sender?: NameShape;
  /** Where that heading or person is. */
  turn: number;
  /** A gap or a title such as "Curriculum Vitae" comes between the two. */
  isApart: boolean;
}

const hidesName = ({ text }: Line): boolean => WITHHELD.test(text) || INITIALS.test(text);

/** A summary may open with "Candidate with ten years", and a list of skills with "Applicant screening". */
const isLabel = ({ text, section, headingEnd }: Line): boolean =>
  /[:\t]/.test(text) || ((section === "top" || headingEnd !== undefined) && wordsIn(text).length <= LONGEST_CARD);

function topOf(resume: Resume): Top | undefined {
  const { lines, contacts } = resume, top = lines.slice(0, LONGEST_CARD * 2);
  const firstContact = top.findIndex((line) => spanAt(contacts, line));
  if (top[firstContact]?.section !== "top") return undefined;
  const turn = top.findIndex((line, i) =>
    i > firstContact && (line.headingEnd !== undefined || hidesName(line) || isApplicant(line, resume))
  );
  const head = top.slice(0, Math.max(0, turn));
  if (turn < 0 || head.some(({ text }) => SALUTATION.test(text) || SENDER.test(text) || NAME_LABEL.test(text))) {
    return undefined;
  }
  const card = head.slice(0, head.findLastIndex((line) => spanAt(contacts, line)) + 1);
  const isApart = top.slice(card.length, turn + 1).some(({ afterGap, text }) => afterGap || isDocumentTitle(text));
  return { card, sender: card.map(({ text }) => nameIn(text, resume)).find(Boolean), turn, isApart };
}

/** The lines above the applicant's own, where they are an agency's or a consultant's. */
export function letterhead(resume: Resume): Span[] {
  const top = topOf(resume);
  if (!top) return [];
  const { lines, emails } = resume, { card, sender, turn } = top, next = lines[turn]!;
  const labelled = lines.slice(turn, turn + 3).find((line) => turnsToApplicant(line) && isLabel(line));
  const applicant = hidesName(labelled ?? next)
    ? undefined
    : nameIn(labelled?.text.replace(/^[^:\t]*[:\t]\s*/, "") ?? next.text, resume);
  const isOwn = applicant &&
    (compatibleNames(nameKey(applicant.value), nameKey(sender?.value)) ||
      emails.some((one) => spanAt(card, one) && spells(applicant, one)));
  const isAtHome = sender &&
    emails.some((one) => spanAt(card, one) && isPrivateAddress(one.value) && spells(sender, one));
  if (isOwn || (isAtHome && !applicant && !hidesName(labelled ?? next))) return [];

  const isAgency = card.some(({ text }) => namesAgency(text) || AGENCY_DOMAIN.test(text));
  if ((labelled && CANDIDATE.test(labelled.text)) || WITHHELD.test((labelled ?? next).text)) {
    return isAgency || sender || card.some(({ text }) => namesOrganisation(text)) ? card : [];
  }
  if (!sender) return namesAgency(card[0]?.text ?? "") || (isAgency && applicant) ? card : [];
  if (!applicant) return givesOtherInitials(top, resume) || isLoneConsultant({ ...top, sender }, resume) ? card : [];
  return isRecruitersCard({ ...top, applicant, isLabelled: !!labelled, isAgency }, resume) ? card : [];
}

type TwoNames = Top & { applicant: NameShape; isLabelled: boolean; isAgency: boolean };

/** The line that goes on under another, in the same header. */
function lineUnder(at: number, { lines }: Resume): Line | undefined {
  const under = lines[at + 1];
  return under && !under.afterGap && under.headingEnd === undefined ? under : undefined;
}

/** A recruiter's own resume opens in the same way, so the second name needs more than its shape. */
function isRecruitersCard(top: TwoNames, resume: Resume): boolean {
  const { card, turn, isApart, applicant, isLabelled, isAgency } = top, { lines, emails } = resume;
  const isRecruiter = card.some(({ text }) => RECRUITER.test(text));
  if (!isAgency && !isRecruiter) return false;
  const isOthersCareer = (isApart || !!lineUnder(turn, resume)) &&
    (isRecruiter || card.some(({ text }) => namesAgency(text))) && !card.some(({ text }) => isPrivateAddress(text)) &&
    !lines.slice(card.length).some(({ text }) => RECRUITER.test(text) || AGENCY_WORD.test(text));
  return isOthersCareer || isLabelled || startsLikeName(applicant) || lines[turn]!.scale > lines[0]!.scale ||
    emails.some((one) => spells(applicant, one)) ||
    (isApart && ((isAgency && isRecruiter) || !nameIn(card[0]?.text ?? "", resume)));
}

/** Other initials than the sender's, where an agency gives no more of the name. */
function givesOtherInitials({ card, sender, turn, isApart }: Top, resume: Resume): boolean {
  const { text } = resume.lines[turn]!;
  return isApart && INITIALS.test(text) && text[0] !== sender?.value[0] && !!strangeCompany(card, resume) &&
    !!strangeTitle(card, resume);
}

/**
 * With no second name, the card is a consultant's if it gives a post at a firm, and the career under it knows neither
 * that firm nor such work.
 */
function isLoneConsultant({ card, sender }: Top & { sender: NameShape }, resume: Resume): boolean {
  const { lines, emails, dates } = resume, career = careerUnder(card, lines);
  const title = strangeTitle(card, resume) ?? "", company = strangeCompany(card, resume);
  const isOwnFirm = sender.words.some((word) => word.length > 2 && company?.includes(letterKey(word)));
  if (!company || isOwnFirm || !career.some((line) => spansAt(dates, line).some(({ to }) => to))) return false;
  const isTheirAddress = emails.some((one) => spanAt(card, one) && spells(sender, one));
  const isAtAgency = card.some(({ text }) => namesAgency(text) || AGENCY_DOMAIN.test(text));
  const showsWork = isAtAgency
    ? isTheirAddress || RECRUITER.test(title)
    : namesFirm(company, card, resume)
    ? RECRUITER.test(title)
    : RECRUITING.test(title) && !card.some(({ text }) => NO_COMPANY.test(text));
  return showsWork && !career.some(({ text }) => namesAgency(text) || RECRUITING.test(text));
}

/** Whether the card gives that company's name besides its address. */
export function namesFirm(company: string, card: Line[], { emails }: Resume): boolean {
  return card.some((one) =>
    !spanAt(emails, one) && namesOrganisation(one.text) && letterKey(one.text).includes(company)
  );
}

/** The company whose address the card gives, if the career never mentions it. */
export function strangeCompany(card: Line[], { lines, emails }: Resume): string | undefined {
  const address = emails.find((one) => spanAt(card, one))?.value;
  const company = address && companyOf(address);
  if (!company) return undefined;
  const mentions = (line: Line) => !spanAt(emails, line) && letterKey(line.text).includes(company);
  return careerUnder(card, lines).some(mentions) ? undefined : company;
}

/** The job title on a card. Letters after the name are none. */
export function titleOn(card: Line[]): string | undefined {
  return card.flatMap(({ text }) => text.split(CELL_BREAK)).slice(1)
    .find((cell) => !/[@/\d]/.test(cell) && endsInTitleWord(cell) && !LETTERS.has(cell));
}

/** The job title on the card, if the career never mentions it. */
export function strangeTitle(card: Line[], { lines }: Resume): string | undefined {
  const title = titleOn(card), word = title && wordsIn(title).findLast(isTitleWord)?.toLowerCase();
  return word && !careerUnder(card, lines).some(({ text }) => text.toLowerCase().includes(word)) ? title : undefined;
}

/** A header may come again on each page. */
function careerUnder(card: Line[], lines: Line[]): Line[] {
  return lines.slice(card.length).filter(({ text }) => !card.some((line) => line.text === text));
}

export type HeaderDoubts = Pick<ResumeReading, "secondName" | "mayBeSenders">;

/** What suggests a sender's header, without being enough to take the name and contacts away from the resume. */
export function doubtsAboutHeader(resume: Resume): HeaderDoubts {
  const top = resume.lines.slice(0, LONGEST_CARD * 2).filter(({ section }) => section === "top");
  const at = top.findIndex((line) => spanAt(resume.emails, line));
  if (at < 0 || isPrivateAddress(top[at]!.text)) return {};
  const apart = top.findIndex(({ afterGap }, i) => i > at && afterGap), card = top.slice(0, at + 1);
  const line = apart < 0 ? undefined : top.slice(apart).find(({ text }) => !isDocumentTitle(text));
  const second = line && nameIn(line.text, resume)?.value;
  const first = card.map(({ text }) => nameIn(text, resume)).find(Boolean), company = strangeCompany(card, resume);
  const isOwnSite = first?.words.some((word) => word.length > 2 && company?.includes(letterKey(word)));
  const isCompany = !isOwnSite && !NO_COMPANY.test(top[at]!.text);
  return {
    ...first && second && first.value !== second && { secondName: second },
    ...company && (isCompany || strangeTitle(card, resume)) && { mayBeSenders: true },
  };
}
