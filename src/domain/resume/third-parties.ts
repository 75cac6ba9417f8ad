/** People at the head of a resume whom its wording shows to be someone else: a referee, a relative, an addressee. */
import type { Contact } from "./emails.ts";
import { type Line, wordsIn } from "./lines.ts";
import type { NameShape } from "./name-shape.ts";
import { cardUnder, isApplicant, LONGEST_CARD, nameIn, type Resume, spells, turnsToApplicant } from "./sender-cues.ts";
import { spanAt } from "./spans.ts";
import { CARE_OF, THIRD_PARTIES, THIRD_PARTY_CAPTIONS } from "../../vocabulary/resume/senders.ts";
import { anyOf } from "./wording.ts";

const PARTY = new RegExp(`^${anyOf(THIRD_PARTIES)}(?: \\d| name)?\\.?(?: ?[:\\t–—-]\\s*| |$)`, "i");
const ANY_LABEL = new RegExp(`^(?:${anyOf(CARE_OF)} |[\\p{L}' /]{2,30}[:\\t]\\s*)(?=\\p{L})`, "iu");
const CAPTION = new RegExp(`(?:[(,|–—-] ?| and |\\bmy )${anyOf(THIRD_PARTY_CAPTIONS)}\\)?$`, "i");
const QUOTATION = /^["“].{20,}["”]$/;

interface Party {
  name: NameShape;
  lines: Line[];
  /** Only an address of their own can show that they are not the applicant. */
  needsAddress?: boolean;
}

function partyAt(at: number, resume: Resume): Party | undefined {
  const line = resume.lines[at]!, { text } = line, below = resume.lines[at + 1];
  const known = PARTY.exec(text)?.[0], label = known ?? ANY_LABEL.exec(text)?.[0];
  const isOverName = known === text || QUOTATION.test(text);
  const hasCaption = CAPTION.test(text) || (!!below && !below.afterGap && CAPTION.test(below.text));
  if (!label && !isOverName && !hasCaption || turnsToApplicant(line) || (isOverName && below?.afterGap !== false)) {
    return undefined;
  }
  const name = nameIn((isOverName ? below!.text : text.slice(label?.length)).split("<")[0]!.trim(), resume);
  if (!name) return undefined;
  const card = cardUnder(isOverName ? at + 1 : at, resume, { isNamed: true });
  return { name, lines: [line, ...isOverName ? [below!] : [], ...card], needsAddress: !!label && !known };
}

/** Their lines, where the head names another person too. */
export function thirdParties(resume: Resume): Line[] {
  const top = resume.lines.slice(0, LONGEST_CARD * 2);
  const isInHead = ({ section }: Line) => section === "top" || section === "personal";
  return top.flatMap((line, at) => {
    const party = isInHead(line) && partyAt(at, resume);
    if (!party) return [];
    const applicants = top.filter((one) =>
      !party.lines.includes(one) && !one.text.includes(party.name.value) &&
      (turnsToApplicant(one) || (one.section === "top" && isApplicant(one, resume)))
    );
    const isApplicants = (email: Contact) =>
      applicants.some(({ text }) => spells({ words: wordsIn(nameIn(text, resume)?.value ?? text) }, email));
    const email = resume.emails.find((one) => spanAt(party.lines, one));
    const isTheirs = !!email && spells(party.name, email) && !isApplicants(email);
    if (applicants.length === 0 || (party.needsAddress && !isTheirs)) return [];
    // An agency or a motto may be what has the shape of the other name.
    if (isTheirs && QUOTATION.test(line.text)) return [];
    // A form may go on to the applicant's own address.
    return email && isApplicants(email) ? party.lines.filter(({ end }) => end < email.start) : party.lines;
  });
}
