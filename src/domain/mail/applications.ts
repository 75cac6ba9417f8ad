/** Who applies in a message, and which of its parts are theirs. */
import { isPersonal } from "../people/identity.ts";
import { compatibleNames, nameKey, namesPerson } from "../people/names.ts";
import { hasHistoryHeading, isLetter, tellsDatesInProse } from "../resume/covering-letter.ts";
import type { ResumeReading } from "../resume/profile.ts";
import { letterKey, wordsOf } from "../resume/wording.ts";
import { isBulk, type Message, type Sender } from "./message.ts";
import { type Writing, writingsIn } from "./thread.ts";
import { APPLICATION_WORDS, OWN_APPLICATION, RESUME_FILE_WORDS, SERVICE_WORDS } from "../../vocabulary/mail.ts";

/** An attachment, or the body, with what it says when it is read as a resume. */
export interface Part {
  name: string;
  text: string;
  reading: Pick<ResumeReading, "profile" | "warnings">;
}

export interface MailApplication<Each extends Part> {
  /** One at least. */
  resumes: Each[];
  letters: Each[];
  /** Their part of the body. Empty where that is the resume. */
  words: string;
  /** Empty where it names someone else. */
  subject: string;
  sentAt?: string;
  /** What the resume lacks, and the sender's line supplies. */
  contacts: { name?: string; email?: string };
}

const RESUME_FILE = wordsOf(RESUME_FILE_WORDS), SERVICE = wordsOf(SERVICE_WORDS);
const OWN = wordsOf(OWN_APPLICATION), APPLICATION = wordsOf(APPLICATION_WORDS);

const hasCareer = ({ reading }: Part): boolean => reading.profile.roles.some(({ start }) => start);
const nameOf = ({ reading }: Part): string => nameKey(reading.profile.name);

export function looksLikeResume({ name, text, reading }: Part): boolean {
  if (isLetter(text)) return false;
  return !reading.warnings.some(({ code }) => code === "not_a_resume") || RESUME_FILE.test(name);
}

/** A signature gives any message a name, a title and contacts, so a body needs a history as well. */
function isResumeInBody(part: Part): boolean {
  const { roles, education, skills } = part.reading.profile;
  return looksLikeResume(part) && (hasHistoryHeading(part.text) || !tellsDatesInProse(part.text)) &&
    (hasCareer(part) || (education.length > 0 && roles.length + skills.length > 0 && part.text.split("\n").length > 8));
}

export const speaksOfApplying = ({ subject, text }: Message): boolean => APPLICATION.test(`${subject}\n${text}`);

/** Whether one person writes from this address, and no office or website. */
export function isOwnAddress({ name, address }: Sender): boolean {
  return address.includes("@") && isPersonal(`email:${address.toLowerCase()}`) &&
    !SERVICE.test(address.split("@")[0]!) && !/\bvia\b/i.test(name);
}

function isFrom({ name, address }: Sender, applicant: string): boolean {
  const shown = nameKey(name.includes("@") ? "" : name), letters = letterKey(address.split("@")[0]!);
  if (shown.includes(" ")) return compatibleNames(shown, applicant);
  const words = applicant.split(" ").filter((word) => word.length > 1);
  const spelt = words.filter((word) => letters.includes(word) || word === shown);
  const initials = words.filter((word) => !spelt.includes(word)).map((word) => word[0]);
  return spelt.length > 1 ||
    spelt.some((word) => initials.some((initial) => [initial + word, word + initial].includes(letters)));
}

/** Two resumes in one message are one person's when the names agree and the addresses do not differ. */
function byPerson<Each extends Part>(resumes: readonly Each[]): Each[][] {
  const people: Each[][] = [];
  for (const resume of resumes) {
    const isSame = (other: Each) => {
      const [a, b] = [resume, other].map(({ reading: { profile } }) => profile) as [Profile, Profile];
      const differ = (field: "email" | "phone") =>
        !!a[field] && !!b[field] && contactKey(a[field], field) !== contactKey(b[field], field);
      return compatibleNames(nameOf(resume), nameOf(other)) && !differ(a.email && b.email ? "email" : "phone");
    };
    const own = people.find((person) => person.every(isSame));
    if (own) own.push(resume);
    else people.push([resume]);
  }
  return people;
}

type Profile = Part["reading"]["profile"];

const contactKey = (value: string, field: "email" | "phone"): string =>
  field === "email" ? value.toLowerCase() : value.replace(/\D/g, "").slice(-7);

/** The applicant's own writing; or else that of whoever first sent the application on. */
function writingOf(name: string, writings: readonly Writing[]): Writing {
  return writings.find(({ senders }) => senders.some((sender) => isFrom(sender, name))) ?? writings.at(-1)!;
}

function contactsFor({ reading: { profile } }: Part, { senders, text }: Writing): MailApplication<Part>["contacts"] {
  if (profile.email) return {};
  const own = senders.filter(isOwnAddress);
  if (profile.name) return { email: own.find((sender) => isFrom(sender, nameKey(profile.name)))?.address };
  // An agency takes the name off a resume, and its consultant must not be taken for the applicant.
  return own[0] && OWN.test(text) ? { name: own[0].name || undefined, email: own[0].address } : {};
}

/**
 * One application for each person with a resume in the message. Where there are several, each gets only the letters
 * and lines that name them and nobody else, so that erasing one leaves nothing of theirs with the others.
 *
 * @param readBody Reads a text as a resume.
 */
export function applicationsIn<Each extends Part>(
  message: Message,
  { attachments, readBody }: { attachments: readonly Each[]; readBody(text: string): Each },
): MailApplication<Each>[] {
  const writings = writingsIn(message), { subject } = message;
  const plain = attachments.filter(({ text }) => hasHistoryHeading(text));
  // A reference gives a career and contacts too, but the career is that of someone whose resume is there.
  const isReference = (part: Part) =>
    !plain.some((other) => other === part) && plain.some((other) => namesPerson(part.text, nameOf(other)));
  const likely = attachments.filter((part) => looksLikeResume(part) && !isReference(part));
  // A diploma or a transcript reads as a resume too, but has no career and no contacts.
  const sure = likely.filter((part) => hasCareer(part) || part.reading.profile.email || RESUME_FILE.test(part.name));
  if (sure.length === 0) {
    for (const writing of writings.toReversed()) {
      const body = readBody(writing.text), { sentAt } = writing;
      const isPersonally = !isBulk(message) || writing.senders.some((sender) => isFrom(sender, nameOf(body)));
      if (!isResumeInBody(body) || !isPersonally) continue;
      const contacts = contactsFor(body, writing);
      return [{ resumes: [body], letters: [...attachments], words: "", subject, sentAt, contacts }];
    }
  }
  const resumes = sure.length > 0 || isBulk(message) ? sure : likely;
  const people = byPerson(resumes), letters = attachments.filter((part) => !resumes.includes(part));
  return people.map((own) => {
    const name = nameOf(own[0]!), writing = writingOf(name, writings), { text, sentAt } = writing;
    const others = people.filter((person) => person !== own).map((person) => nameOf(person[0]!));
    const contacts = others.length === 0 || name ? contactsFor(own[0]!, writing) : {};
    if (others.length === 0) return { resumes: own, letters, words: text, subject, sentAt, contacts };
    const namesOthers = (words: string) => others.some((other) => namesPerson(words, other));
    const isTheirs = (words: string) => namesPerson(words, name) && !namesOthers(words);
    const paragraphs = text.split(/\n\s*\n/).flatMap((paragraph) =>
      isTheirs(paragraph) ? [paragraph] : paragraph.split("\n").filter(isTheirs)
    );
    return {
      resumes: own,
      letters: letters.filter((letter) => isTheirs(letter.text)),
      words: paragraphs.join("\n\n"),
      subject: namesOthers(subject) ? "" : subject,
      sentAt,
      contacts,
    };
  });
}
