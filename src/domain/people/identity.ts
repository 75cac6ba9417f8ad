import type { Profile } from "../resume/profile.ts";
import { type Career, contradict } from "./careers.ts";
import { compatibleNames, nameKey } from "./names.ts";
import { isPrivateAddress } from "../resume/emails.ts";
import { OFFICE_MAILBOXES, PROFILE_LINKS } from "../../vocabulary/people.ts";

/** What can tie a document to a person. Identifiers are written `kind:value`. */
export interface Identity {
  name: string;
  identifiers: string[];
}

/** A stored candidate who has an identifier, and the name key that came with it. */
export interface Holder {
  candidateId: string;
  identifier: string;
  name: string;
}

export interface Likeness {
  candidateId: string;
  /** What the two have in common: `email`, `phone`, `link`, `name` or `document`. */
  sharing: string[];
}

/** An agency's address, or a common name, can have thousands of holders. A few show that it is shared. */
export const ENOUGH_HOLDERS = 25;

/** Enough of a number to be one person's, and few enough to leave out the country code and trunk zero. */
const PHONE_DIGITS = 9;

export function phoneIdentifier(phone = ""): string | undefined {
  const digits = phone.replace(/\s?(?:x|ext\.?)\s?\d{1,5}$/i, "").replace(/\D/g, "").slice(-PHONE_DIGITS);
  const isFiller = new Set(digits).size <= 1;
  return digits.length >= 7 && !isFiller ? `phone:${digits}` : undefined;
}

function linkIdentifier(link: string): string | undefined {
  const address = link.trim().toLowerCase().replace(/^(?:https?:\/\/)?(?:www\.)?/, "");
  for (const [site, pattern] of Object.entries(PROFILE_LINKS)) {
    const account = pattern.exec(address)?.[1];
    if (account) return `link:${site}/${account}`;
  }
  return undefined;
}

export function identityOf(
  { name, email, phone, links }: Pick<Profile, "name" | "email" | "phone" | "links">,
): Identity {
  const key = nameKey(name);
  const identifiers = [
    email && `email:${email.trim().toLowerCase()}`,
    phoneIdentifier(phone),
    ...links.map(linkIdentifier),
    key && `name:${key}`,
  ];
  // The cut keeps a hostile value within what a database index can hold.
  return {
    name: key.slice(0, 200),
    identifiers: [...new Set(identifiers.flatMap((id) => id ? [id.slice(0, 300)] : []))],
  };
}

export const kindOf = (identifier: string): string => identifier.slice(0, identifier.indexOf(":"));

function isOfficeMailbox(identifier: string): boolean {
  const mailbox = /^email:([^@]+)@/.exec(identifier)?.[1] ?? "";
  return OFFICE_MAILBOXES.has(mailbox.replace(/[^a-z]/g, ""));
}

/** Whether it can be one person's alone. A phone may be a household's, and a name is anybody's. */
export function isPersonal(identifier: string): boolean {
  return ["email", "link", "document"].includes(kindOf(identifier)) && !isOfficeMailbox(identifier);
}

const isPersonalEmail = (identifier: string): boolean => kindOf(identifier) === "email" && isPersonal(identifier);

/** Whether the one candidate who holds an identifier can be the author of a document that has it too. */
function fits(name: string, { identifier, owners }: { identifier: string; owners: Holder[] }): boolean {
  const names = owners.map((owner) => owner.name).filter(Boolean);
  if (name !== "" && names.length > 0) return names.some((other) => compatibleNames(name, other));
  // Two nameless resumes with one address are what an agency sends.
  return kindOf(identifier) !== "email" || name !== "" || names.length > 0;
}

const isSurelyOwn = (identifier: string): boolean => kindOf(identifier) === "document" || isPrivateAddress(identifier);

interface Known {
  holders: readonly Holder[];
  /** All of one candidate's identifiers. */
  heldBy(candidateId: string): readonly string[];
  /** The careers that one candidate's resumes tell. */
  careersOf?(candidateId: string): readonly Career[];
}

/**
 * The candidate whom a new document belongs to. They share a personal e-mail address or a profile link, and nothing
 * contradicts it: not the names, not a second holder of that contact, not two different personal addresses, and, where
 * the contact could be a consultant's, not the careers.
 */
export function samePerson(
  { name, identifiers, career }: Identity & { career?: Career },
  { holders, heldBy, careersOf }: Known,
): string | undefined {
  const matches = new Set<string>();
  for (const [identifier, owners] of Map.groupBy(holders, (holder) => holder.identifier)) {
    const { candidateId } = owners[0]!;
    const isTheirsAlone = isPersonal(identifier) && owners.every((owner) => owner.candidateId === candidateId);
    if (isTheirsAlone && fits(name, { identifier, owners })) matches.add(candidateId);
  }
  // One person's link with another's address is for a recruiter to settle.
  const [candidateId, rival] = matches;
  if (candidateId === undefined || rival !== undefined) return undefined;
  const mayBeConsultants = !heldBy(candidateId).some((held) => identifiers.includes(held) && isSurelyOwn(held));
  const careers = mayBeConsultants ? careersOf?.(candidateId) ?? [] : [];
  if (career && careers.length > 0 && careers.every((other) => contradict(career, other))) return undefined;
  const [own, theirs] = [identifiers.filter(isPersonalEmail), heldBy(candidateId).filter(isPersonalEmail)];
  return own.length === 0 || theirs.length === 0 || own.some((email) => theirs.includes(email))
    ? candidateId
    : undefined;
}

const MOST_SUGGESTIONS = 3;

/** Those who may be the same person, the likeliest first. */
export function likenesses(holders: readonly Holder[]): Likeness[] {
  const sharers = Map.groupBy(holders, (holder) => holder.identifier);
  // An address that a hundred people share says less than a name that two do.
  const rarity = (held: readonly Holder[]) =>
    Math.min(...held.map(({ identifier }) => sharers.get(identifier)!.length));
  return [...Map.groupBy(holders, (holder) => holder.candidateId)]
    .map(([candidateId, held]) => ({
      candidateId,
      sharing: [...new Set(held.map((h) => kindOf(h.identifier)))].sort(),
      shared: rarity(held),
    }))
    .sort((a, b) =>
      b.sharing.length - a.sharing.length || a.shared - b.shared || (a.candidateId < b.candidateId ? -1 : 1)
    )
    .slice(0, MOST_SUGGESTIONS).map(({ candidateId, sharing }) => ({ candidateId, sharing }));
}
