/** Which of the people at the head of a resume it is about, where no wording says that one of them only sent it. */
import type { Span } from "../document.ts";
import { nameKey, namesPerson } from "../people/names.ts";
import { readPlace } from "../places/read-place.ts";
import { companyOf, type Contact } from "./emails.ts";
import { namesFirm, NO_COMPANY, RECRUITER, strangeCompany, strangeTitle, titleOn } from "./letterhead.ts";
import { type Line, wordsIn } from "./lines.ts";
import { isDocumentTitle, type NameShape, startsLikeName } from "./name-shape.ts";
import { LONGEST_CARD, NAME_LABEL, nameIn, type Resume, SALUTATION, spells } from "./sender-cues.ts";
import { spanAt, spansAt } from "./spans.ts";
import { hasTitleWord } from "./title-words.ts";
import { anyOf, keySet, letterKey, wordsOf } from "./wording.ts";
import { RESUME_FILE_WORDS } from "../../vocabulary/mail.ts";
import {
  FILING_WORDS,
  HONORIFICS,
  PHRASE_ENDINGS,
  PHRASE_WORDS,
  VERBS_OF_A_PERSON,
} from "../../vocabulary/resume/names.ts";

/** A name in the head, with the lines from there to the next name. */
interface Card {
  name: NameShape;
  lines: Line[];
  email?: Contact;
}

export interface Verdict {
  /** What is not the applicant's, or may not be. */
  others: Span[];
  isInDoubt?: boolean;
  /** In a doubt, each name that may be the applicant's. */
  names?: Pick<NameShape, "words">[];
  /** Under another file name, the verdict would be another. */
  isByFile?: boolean;
}

interface Clues {
  resume: Resume;
  head: Line[];
  /** See `namesInBody`. */
  told: string[];
}

const LONGEST_CAPTION = 6, MOST_NAMES = 20;
const TITLE_WEIGHTS = { held: 1, strange: 0, recruiter: -1 };
const PLAIN_WORDS = keySet(PHRASE_WORDS), PLAIN_ENDING = new RegExp(`...${anyOf(PHRASE_ENDINGS)}$`);
const NAME = String.raw`\p{Lu}[\p{L}'’-]+`;
const SUBJECT = new RegExp(
  `^(?:${anyOf(HONORIFICS)}\\.? )?(${NAME}(?: ${NAME}){0,2})(?:['’]s| ${anyOf(VERBS_OF_A_PERSON)}) `,
  "u",
);
const FILE_WORD = wordsOf(RESUME_FILE_WORDS, "g"), PAGE_MARK = wordsOf(`${RESUME_FILE_WORDS}; page; Seite; página`);

const FILING_WORD = wordsOf(FILING_WORDS);

const isPhrase = ({ words }: Pick<NameShape, "words">): boolean =>
  PLAIN_ENDING.test(letterKey(words[0]!)) || words.some((word) => PLAIN_WORDS.has(letterKey(word)));

const spellsInFull = ({ words }: NameShape, email: Contact): boolean =>
  words.filter((word) => spells({ words: [word] }, email)).length > 1;

const hasPhone = ({ lines }: Card, { contacts, emails }: Resume): boolean =>
  lines.some((line) => /\d{3}/.test(line.text) && spansAt(contacts, line).some((one) => !spanAt(emails, one)));

/** The lines over the first heading, or over the first job where that has none. */
function headOf({ lines, dates }: Resume): Line[] {
  const top = lines.slice(0, LONGEST_CARD * 2);
  const end = top.findIndex((line) =>
    (line.section !== "top" && line.section !== "personal") || spansAt(dates, line).some(({ to }) => to)
  );
  if (end < 0 || top[end]!.headingEnd !== undefined) return top.slice(0, end < 0 ? undefined : end);
  return top.slice(0, Math.max(end - 2, top.findLastIndex(({ afterGap }, i) => afterGap && i <= end), 0));
}

function cardsIn(head: Line[], resume: Resume): Card[] {
  const emails = resume.emails.filter((one) => spanAt(head, one));
  const named = head.flatMap((line, at) =>
    line.bullet ? [] : line.text.replace(NAME_LABEL, "").split("\t").flatMap((cell, column) => {
      const name = nameIn(cell.trim(), resume);
      if (!name) return [];
      const isSpelled = emails.some((one) => spells(name, one));
      const isName = isSpelled || (column === 0 && !isPhrase(name) && !readPlace(cell));
      return isName ? [{ name, at }] : [];
    })
  );
  const distinct = named.filter(({ name }, i) =>
    !named.slice(0, i).some((one) => namesPerson(one.name.value, nameKey(name.value)))
  );
  return distinct.map(({ name, at }, i) => {
    const lines = head.slice(i === 0 ? 0 : at, distinct.find((next) => next.at > at)?.at);
    const isFree = (one: Contact) => spanAt(lines, one) && !distinct.some((other) => spells(other.name, one));
    return { name, lines, email: emails.find((one) => spells(name, one)) ?? emails.find(isFree) };
  });
}

/** Whom the resume speaks of under its head: in the third person, or in a page's header or footer. */
function namesInBody(head: Line[], cards: Card[], resume: Resume): string[] {
  return resume.lines.slice(head.length).flatMap(({ text, section }) => {
    if (section === "referees") return [];
    const subject = section === "summary" && SUBJECT.exec(text)?.[1];
    const words = subject ? wordsIn(subject) : [];
    if (subject && (startsLikeName({ words }) || cards.some(({ name }) => namesPerson(subject, nameKey(name.value))))) {
      return subject;
    }
    return (text.length < 60 && PAGE_MARK.test(text) && nameIn(text, resume)?.value) || [];
  });
}

/** "cv/BramBellini_CV (2).pdf" gives "Bram Bellini". */
const wordsOfFile = (filename = ""): string =>
  filename.replace(/^.*\/|\.\w+$/g, "").replace(/(?<=\p{Ll})(?=\p{Lu})|[^\p{L}'’]+/gu, " ").replace(FILE_WORD, "")
    .trim();

/** How far the document bears out that a card is the applicant's. */
function weightOf(card: Card, { resume, head, told }: Clues): number {
  const { name, lines, email } = card, key = nameKey(name.value), body = resume.lines.slice(head.length);
  const isBorneOut = [
    told.some((one) => namesPerson(one, key)),
    namesPerson(wordsOfFile(resume.filename), key),
    resume.emails.some((one) => spanAt(body, one) && one.value !== email?.value && spellsInFull(name, one)),
  ];
  const points = isBorneOut.filter(Boolean).length * 2;
  const company = email && !NO_COMPANY.test(email.value) && companyOf(email.value);
  if (!company || name.words.some((word) => word.length > 2 && company.includes(letterKey(word)))) return points;
  const career = {
    ...resume,
    lines: [...lines, ...body],
    emails: resume.emails.filter((one) => one.value === email.value),
  };
  // At one of the career's employers, a post that the career never had is a colleague's.
  if (!strangeCompany(lines, career)) return points + (strangeTitle(lines, career) ? -1 : 1);
  return points - (strangeTitle(lines, career) || namesFirm(company, lines, resume) ? 2 : 1);
}

/** Whether the career has a card's title. One that it lacks may be an aim, unless it is a recruiter's. */
function titleOf({ lines }: Card, { resume, head }: Clues): "held" | "strange" | "recruiter" | undefined {
  if (!titleOn(lines)) return undefined;
  const strange = strangeTitle(lines, { ...resume, lines: [...lines, ...resume.lines.slice(head.length)] });
  return !strange ? "held" : RECRUITER.test(strange) ? "recruiter" : "strange";
}

/** A village or a motto has the shape of a name too, but no job title with it. */
const hasCaption = ({ lines }: Card): boolean =>
  lines.slice(0, 3).some(({ text, bullet }) =>
    !bullet && wordsIn(text).length <= LONGEST_CAPTION && hasTitleWord(text)
  );

/**
 * The one card at the head is a stranger's if it is at a company, and the resume names someone else. Any two words may
 * name a file, so those count only against a card that also gives a post or a firm that the career lacks.
 */
function judgeLoneCard(card: Card, clues: Clues): Verdict {
  const { resume, told } = clues, filed = nameIn(wordsOfFile(resume.filename), resume);
  const isFiled = !!filed && startsLikeName(filed) && !isPhrase(filed) && !FILING_WORD.test(filed.value);
  const isOthers = (told.length > 0 || isFiled) && weightOf(card, clues) < (told.length > 0 ? 0 : -1);
  return isOthers ? doubtAbout([card], clues) : { others: [] };
}

function doubtAbout(cards: Card[], { resume, told }: Clues): Verdict {
  // A summary may as well speak of "Grace Hospital".
  const people = told.filter((name) => !name.includes(" ") || nameIn(name, resume));
  return {
    others: cards.flatMap((card) => contactPart(card, resume)),
    isInDoubt: true,
    names: [...cards.map(({ name }) => name), ...[...new Set(people)].map((name) => ({ words: wordsIn(name) }))]
      .slice(0, MOST_NAMES),
  };
}

/** What follows someone's last contact may be the applicant's headline. */
function contactPart({ lines }: Card, { contacts }: Resume): Line[] {
  const last = lines.findLastIndex((line) => spanAt(contacts, line));
  return lines.slice(0, last < 0 ? undefined : last + 1);
}

export function whoseHead(resume: Resume): Verdict {
  const head = headOf(resume), [first, ...later] = cardsIn(head, resume);
  if (!first || head.some(({ text }) => SALUTATION.test(text))) return { others: [] };
  if (later.length === 0 && !companyOf(first.email?.value ?? "")) return { others: [] };

  const clues = { resume, head, told: namesInBody(head, [first, ...later], resume) };
  const verdict = judgeCards(first, later, clues);
  if (resume.filename === undefined) return verdict;
  const byText = judgeCards(first, later, { ...clues, resume: { ...resume, filename: undefined } });
  return { ...verdict, isByFile: JSON.stringify(verdict) !== JSON.stringify(byText) };
}

function judgeCards(first: Card, later: Card[], clues: Clues): Verdict {
  const { resume, head } = clues, weight = weightOf(first, clues) + TITLE_WEIGHTS[titleOf(first, clues) ?? "strange"];
  const rivals = later.flatMap((card) => {
    const { name, email, lines: [line] } = card, above = head[head.indexOf(line!) - 1];
    const own = weightOf(card, clues), hasAddress = !!email && spells(name, email);
    const isLarger = first.lines.every(({ scale }) => line!.scale > scale);
    const isApart = isLarger || line!.afterGap || isDocumentTitle(above?.text ?? "");
    const isShown = hasAddress || own > 1 || NAME_LABEL.test(line!.text);
    const isSure = isShown || isLarger || startsLikeName(name) || hasCaption(card);
    // A header gives its contacts once.
    const startsAnew = [first, card].every(({ lines }) => lines.some((one) => spanAt(resume.contacts, one))) &&
      (first.email ? !!email : hasPhone(card, resume));
    const title = titleOf(card, clues), signs = [isSure, isApart, weight < 0, startsAnew, title === "recruiter"];
    if (!isShown && signs.filter(Boolean).length < 2) return [];
    // A sender writes over the applicant's own header, and not between that and the career.
    const headsCareer = hasAddress && own >= 0 && !first.lines.includes(line!) && (isApart || weight < 0) &&
      (weight < 0 || (title ?? "held") === "held");
    // The applicant's own headline may stand under her village.
    const byTitle = Math.min(TITLE_WEIGHTS[title ?? "strange"], isShown || startsLikeName(name) ? 1 : 0);
    return [{ card, weight: own + byTitle + Number(headsCareer) - Number(!isSure) }];
  });
  if (rivals.length === 0) return judgeLoneCard(first, clues);

  const [best, next] = [{ card: first, weight }, ...rivals].sort((a, b) => b.weight - a.weight);
  const cards = [first, ...rivals.map(({ card }) => card)];
  const others = cards.filter((card) => card !== best!.card).flatMap((card) => contactPart(card, resume));
  const isInDoubt = best!.weight === next!.weight || best!.card.lines.some((line) => others.includes(line));
  return isInDoubt ? doubtAbout(cards, clues) : { others };
}
