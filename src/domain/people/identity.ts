import type { Profile } from "../profile/profile.ts";
import { compatibleNames, nameKey } from "./names.ts";
import { OFFICE_MAILBOXES, PROFILE_LINKS } from "./vocabulary.ts";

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
  /** What the two have in common: `email`, `phone`, `link` or `name`. */
  sharing: string[];
}

/** Enough of a number to be one person's, and few enough to leave out the country code and trunk zero. */
const PHONE_DIGITS = 9;

function phoneIdentifier(phone = ""): string | undefined {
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

/** Where a name is missing, only an identifier that is plainly one person's will do. */
function isOnePersons(identifier: string, holders: readonly Holder[], name: string): boolean {
  const owners = holders.filter((holder) => holder.identifier === identifier);
  if (new Set(owners.map((holder) => holder.candidateId)).size > 1) return false;
  if (kindOf(identifier) === "link") return true;
  // Two nameless resumes with one address are what an agency sends.
  const someoneIsNamed = name !== "" || owners.some((holder) => holder.name !== "");
  const mailbox = /^email:([^@]+)@/.exec(identifier)?.[1];
  return someoneIsNamed && mailbox !== undefined && !OFFICE_MAILBOXES.has(mailbox.replace(/[^a-z]/g, ""));
}

/** The candidate whom a new document belongs to: one who shares a contact with it, under a compatible name. */
export function samePerson({ name }: Identity, holders: readonly Holder[]): string | undefined {
  const matches = holders.filter((holder) => {
    if (kindOf(holder.identifier) === "name") return false;
    if (name !== "" && holder.name !== "") return compatibleNames(name, holder.name);
    return isOnePersons(holder.identifier, holders, name);
  });
  const exact = matches.find((holder) => holder.name === name);
  // "J. Smith" at an address that both John and Jane use is for a person to settle.
  const isAmbiguous = new Set(matches.map((holder) => holder.candidateId)).size > 1;
  return (exact ?? (isAmbiguous ? undefined : matches[0]))?.candidateId;
}

const MOST_SUGGESTIONS = 3;

/** Those who may be the same person, the likeliest first. */
export function likenesses(holders: readonly Holder[]): Likeness[] {
  return [...Map.groupBy(holders, (holder) => holder.candidateId)]
    .map(([candidateId, held]) => ({
      candidateId,
      sharing: [...new Set(held.map((h) => kindOf(h.identifier)))].sort(),
    }))
    .sort((a, b) => b.sharing.length - a.sharing.length || (a.candidateId < b.candidateId ? -1 : 1))
    .slice(0, MOST_SUGGESTIONS);
}
